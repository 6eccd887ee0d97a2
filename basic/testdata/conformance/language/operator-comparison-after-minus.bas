10 A=1:B=-1:PRINT -A<=B;-A<=0;-A<>B;-A<>-2;(-A)<=0;2*-A^2>=-2
20 PRINT -A < 5
30 IF -A < 5 THEN PRINT "NO"
