rulefuzz_layer(faults USES rulefuzz::engine rulefuzz::reference rulefuzz::optimized)
