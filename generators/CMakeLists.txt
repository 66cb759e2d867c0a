rulefuzz_layer(generators FOLDERS choices strategies language language/constructs tiles dice
  USES rulefuzz::engine rulefuzz::reference rulefuzz::optimized)
