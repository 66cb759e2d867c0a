rulefuzz_layer(generators USES rulefuzz::engine rulefuzz::reference rulefuzz::optimized)
