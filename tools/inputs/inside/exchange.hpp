// How a program's choices are made. rulefuzz writes a script to one file in memory, and the program its tape to
// another. draw.py and draw.js repeat this. All is numbers with white space between.
//
// A script is: its mode; whether it is exact; whether it has a mix; that mix's seed, scale, least, most, flavour (or
// -1) and whether it reaches near bounds; and then four lists, each after its length: the labels that take their
// highest value, the labels of sizes (or -1: all), the codes of the samples' letters, and pairs of a label and a given
// value. A tape is a line for each choice: its label, role, lowest value, highest value and value.
#pragma once

#include <string_view>

namespace rulefuzz::exchange {

enum Mode { kDraw, kRead };

constexpr std::string_view kSeed = "{seed}";  // Where it stands among the arguments, a choice takes its place.

constexpr int kTapeFd = 7;
constexpr int kScriptFd = 8;

// Exit codes. The first is testlib's.
constexpr int kRefused = 3;
constexpr int kTooLarge = 93;
constexpr int kCannotDraw = 94;  // It looks at its input in a way that cannot be run backward.

}  // namespace rulefuzz::exchange
