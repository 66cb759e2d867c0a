rulefuzz_layer(faults HOT APART USES rulefuzz::engine rulefuzz::reference rulefuzz::optimized)
