rulefuzz_layer(described USES rulefuzz::support)
