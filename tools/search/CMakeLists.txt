rulefuzz_layer(search COLD EXCEPT corpus.cpp USES rulefuzz::referee)
