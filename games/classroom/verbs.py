"""The tables of the ready verb lessons, which are model-written."""

SPANISH = """\
;yo;tú;él;nosotros;vosotros;ellos
hablar;hablo;hablas;habla;hablamos;habláis;hablan
comer;como;comes;come;comemos;coméis;comen
vivir;vivo;vives;vive;vivimos;vivís;viven
ser;soy;eres;es;somos;sois;son
ir;voy;vas;va;vamos;vais;van
tener;tengo;tienes;tiene;tenemos;tenéis;tienen
"""
GERMAN = """\
;ich;du;er;wir;ihr;Sie
spielen;spiele;spielst;spielt;spielen;spielt;spielen
fahren;fahre;fährst;fährt;fahren;fahrt;fahren
lesen;lese;liest;liest;lesen;lest;lesen
sein;bin;bist;ist;sind;seid;sind
haben;habe;hast;hat;haben;habt;haben
können;kann;kannst;kann;können;könnt;können
"""
ENGLISH = """\
;I (now);she (now);-ing;yesterday;I have
be;am;is;being;was/were;been
go;go;goes;going;went;gone
have;have;has;having;had;had
write;write;writes;writing;wrote;written
swim;swim;swims;swimming;swam;swum
"""
JAPANESE = """\
;ます形;て形;た形;ない形;意向形
食べる;食べます/たべます;食べて/たべて;食べた/たべた;食べない/たべない;食べよう/たべよう
書く;書きます/かきます;書いて/かいて;書いた/かいた;書かない/かかない;書こう/かこう
飲む;飲みます/のみます;飲んで/のんで;飲んだ/のんだ;飲まない/のまない;飲もう/のもう
する;します;して;した;しない;しよう
来る;来ます/きます;来て/きて;来た/きた;来ない/こない;来よう/こよう
"""
