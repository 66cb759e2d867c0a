// Content hashes, in lower-case hex.
#pragma once

#include <string>
#include <string_view>

namespace rulefuzz {

std::string sha256(std::string_view bytes);
std::string sha512(std::string_view bytes);
std::string md5(std::string_view bytes);

}  // namespace rulefuzz
