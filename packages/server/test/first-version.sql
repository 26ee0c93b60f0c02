-- Rows in the first schema, with every kind of entry. They must keep opening, so never change them.
insert into tables values ('11111111111111111111111111111111', '{"game":"tic-tac-toe","options":{},"seats":["human","human"],"turnSeconds":null}', null, 1790000000000);
insert into entries values ('11111111111111111111111111111111', 0, '{"type":"sit","seat":0,"name":"Ada","key":"p5N7ZLjKpY8Dchu2us9ceMsjX-vg5wsbhM2ZVBRhoI4","time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 1, '{"type":"sit","seat":1,"name":"Bo","key":"FjZ6rLZ6SgF8jairlWgsyzkIY3gPcRTdoKDgxVZEx8Q","seed":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 2, '{"type":"move","seat":0,"move":"b2","time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 3, '{"type":"leave","seat":1,"forfeits":true,"time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 4, '{"type":"sit","seat":1,"name":"Cy","key":"semTJFBb0y2g4fhdz14ZoJ2wSB6KFfYsQesyAwSo6Sc","seed":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 5, '{"type":"forfeit","seat":0,"why":"Their time ran out.","time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 6, '{"type":"rematch","seat":0,"time":1790000000000}');
insert into entries values ('11111111111111111111111111111111', 7, '{"type":"rematch","seat":1,"seed":"cccccccccccccccccccccccccccccccc","time":1790000000000}');
