// The two ways in which a command stops short.
#pragma once

#include <stdexcept>
#include <string>

namespace rulefuzz {

/// A wrong call or unusable input: exit 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// rulefuzz could not do its job: exit 3.
class ToolError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// "what: reason", with the reason taken from errno.
std::string with_errno(const std::string& what);

}  // namespace rulefuzz
