// What rulefuzz and the worker for --impl agree on. All is native ints.
//
// A call is the function's place among the worker's arguments, its count of arguments, and those. An argument is its
// kind and then its value, or its length and (unless it is only an output) its cells.
#pragma once

namespace rulefuzz::fuzzing {

enum Argument { kNumber, kInput, kInputAndOutput, kOutput };

/// In place of a call: the reply says which of the functions are defined.
constexpr int kListFunctions = -2;

}  // namespace rulefuzz::fuzzing
