10 CLEAR 500:Q$=CHR$(34):OPEN"O",1,"T":PRINT#1,Q$;"A":PRINT#1,"B";Q$;"C,D":PRINT#1,Q$;"E";Q$;"  ":PRINT#1,Q$;"F";Q$;Q$;"G";Q$;" , H"
20 PRINT#1,"I";Q$;"J,X:Y,";Q$;"P:Q";Q$;":R, , ,";Q$;"OPEN";:CLOSE:OPEN"I",1,"T"
30 IF NOT EOF(1) THEN INPUT#1,A$:PRINT "[";A$;"]";:GOTO 30
