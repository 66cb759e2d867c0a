rulefuzz_layer(generators FOLDERS choices strategies library language language/constructs tiles dice
  USES rulefuzz::engine rulefuzz::reference rulefuzz::optimized)
add_subdirectory(guided)
