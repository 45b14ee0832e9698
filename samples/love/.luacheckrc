std = "luajit+love"
