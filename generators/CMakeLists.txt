rulefuzz_layer(generators FOLDERS choices language language/constructs tiles dice
  USES rulefuzz::engine rulefuzz::reference rulefuzz::optimized)
