// Guesses a description from samples: first their layout, then whatever holds of their values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/inputs/guess/form.hpp"
#include "tools/inputs/guess/layout.hpp"

namespace rulefuzz::guess {

/// It reads every one of the samples. Nothing if their layout cannot be told.
std::optional<Form> form_of(const std::vector<std::string>& samples);

struct Candidate {
  Form form;
  Layout layout;
  std::vector<std::string> variables;  // Their names in the form.
};

/// That guess, and those with other layouts that cost up to `slack` more.
std::vector<Candidate> candidates_for(const std::vector<std::string>& samples, int slack, const Hints& hints = {});

}  // namespace rulefuzz::guess
