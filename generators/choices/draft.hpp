// A copy of an input's choices, to edit while keeping counts and indices in step.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// A size on a tape, with the lists that it counts and the choices that point into them.
struct Counted {
  /// `at` is the size's place among the input's choices.
  Counted(const Input& input, std::size_t at);

  [[nodiscard]] std::size_t size() const;
  /// Whether it counts both the rows and the columns of a grid.
  [[nodiscard]] bool is_square() const;

  struct Member {
    const List* list;
    Number offset;  // How much longer than the count it is.
    bool is_inner;  // It lies within another of these lists.
  };
  struct Index {
    std::size_t at;
    Number base;
  };

  std::size_t at;
  Choice choice;
  std::vector<Member> members;
  std::vector<Index> indices;
  std::vector<std::size_t> twins;
};

/// A run of the things counted, from 0.
struct Cut {
  std::size_t first = 0;
  std::size_t count = 1;
  std::optional<std::size_t> first_column = {};  // Where that is not `first` too.
  bool renumbers = true;                         // Indices follow what they point to.
};

/// Places always refer to the input's own tape, whatever was erased.
class Draft {
 public:
  explicit Draft(const Input& input);

  Number& operator[](std::size_t at) { return choices_[at].value; }
  void erase(std::size_t first, std::size_t end);
  void erase_span(const List& list, std::size_t span) { erase(list.bounds[span], list.bounds[span + 1]); }
  /// Lowers the size, and takes the run out of all that it counts.
  void cut(const Counted& counted, const Cut& cut);
  /// Raises the size, and adds copies of that span to each list.
  void repeat(const Counted& counted, std::size_t span, std::size_t copies = 1);
  /// Raises the size, and adds copies of each whole list.
  void repeat_whole(const Counted& counted, std::size_t copies);

  /// What is missing is drawn by `mix`, or else is the simplest. Empty if the maker refuses.
  [[nodiscard]] Input make(std::optional<Mix> mix = {}) const;

 private:
  const Input& input_;
  std::vector<Choice> choices_;
  std::vector<bool> is_erased_;
  struct Copies {
    std::size_t start;
    std::size_t count;
  };
  std::map<std::size_t, Copies> doubled_;  // By the end of each repeated span.
};

/// The places of the input's sizes.
std::vector<std::size_t> sizes_in(const Input& input);

}  // namespace rulefuzz::choices
