10 PRINT USING "[**#.#-] [**$#.#+]";1.5,1.5,-1.5,-1.5
20 PRINT USING "#,###.#";999999999.3:PRINT USING "##-";-2E12
30 PRINT USING "#^^^^ .#^^^^ $$#.#^^^^ ##,###.#^^^^";123,.5,-5,12345.678
40 PRINT USING "A#B#C";1;:PRINT USING "#A+.B";1,-2;:PRINT "|"
50 PRINT USING "A"+"##B!";LEN("QQ"+"RRR"),"Z"+"Y",3
60 PRINT VAL(CHR$(172)+"5");VAL("1E"+CHR$(172)+"2")
70 PRINT USING "#";1"A"
