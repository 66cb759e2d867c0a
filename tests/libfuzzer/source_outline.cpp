#include "tests/libfuzzer/target.hpp"
#include "tools/mutants/outline.hpp"

// The first byte picks the kind of language. Regions lie within the source.
void rulefuzz::fuzz(std::string_view bytes) {
  if (bytes.empty()) return;
  const bool is_like_python = bytes[0] == 'p';
  const bool is_like_javascript = bytes[0] == 'j';
  const judge::Syntax syntax{.comments = is_like_python ? judge::Comments::hashes : judge::Comments::slashes,
                             .has_types = !is_like_python && !is_like_javascript,
                             .has_indented_blocks = is_like_python,
                             .has_macros_and_pointers = bytes[0] == 'c',
                             .has_optional_semicolons = is_like_javascript,
                             .has_object_literals = is_like_javascript};
  const mutants::Code code(std::string(bytes.substr(1)), syntax);
  for (const mutants::Region& region : mutants::outline_of(code).regions) require(region.last < code.size());
}
