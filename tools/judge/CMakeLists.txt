rulefuzz_layer(judge COLD USES rulefuzz::support HIDES PkgConfig::libseccomp)
