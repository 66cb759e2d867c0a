rulefuzz_layer(engine USES Threads::Threads rapidcheck)
