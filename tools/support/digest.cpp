#include "tools/support/digest.hpp"

#include <md5.h>
#include <sha2.h>

#include <array>
#include <cstdint>

namespace rulefuzz {

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), hex.data());
}

std::string sha512(std::string_view bytes) {
  std::array<char, SHA512_DIGEST_STRING_LENGTH> hex{};
  return SHA512Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), hex.data());
}

std::string md5(std::string_view bytes) {
  std::array<char, MD5_DIGEST_STRING_LENGTH> hex{};
  return MD5Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), hex.data());
}

}  // namespace rulefuzz
