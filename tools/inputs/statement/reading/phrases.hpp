// The phrases of statements, in English and Korean.
#pragma once

#include "tools/inputs/statement/reading/facts.hpp"

namespace rulefuzz::statement {

/// In a pattern, # is a term, and / parts words of which any will do. A Korean word may have any ending.
struct BoundPhrase {
  enum class Says {
    at_most,
    below,
    at_least,
    above,
    between,
    either,
    multiple_of,
    no_multiple_of,
    divisor_of,
    equal_to,
    other_than
  };
  std::string_view pattern;
  Says says;
  long double implied = 0;  // Where it has no term.
};

using enum BoundPhrase::Says;

/// The first that fits is taken, so the longer come first.
inline constexpr std::array kBoundPhrases = std::to_array<BoundPhrase>({
    {"# 보다 작거나 같", at_most},
    {"# 보다 같거나 작", at_most},
    {"# 보다 적거나 같", at_most},
    {"# 보다 크지/많지/길지 않", at_most},
    {"# 보다 크거나 같", at_least},
    {"# 보다 같거나 크/큰", at_least},
    {"# 보다 작지 않", at_least},
    {"# 보다는/보다 작/적/짧", below},
    {"# 보다는/보다 크/큰/많", above},
    {"# 을/를 넘지/초과하지 않", at_most},
    {"# 이/가 넘지 않", at_most},
    {"# 을/를 넘는 경우/일", at_most},
    {"최대 길이/크기 #", at_most},
    {"최소 길이/크기 #", at_least},
    {"# 이하/이내", at_most},
    {"# 이상", at_least},
    {"# 미만", below},
    {"# 초과", above},
    {"최대/많아야/길어야 #", at_most},
    {"최소/적어도 #", at_least},
    {"# 부터/에서 # 까지/사이", between},
    {"# 과/와 # 사이", between},
    {"# ~ #", between},
    {"항상 # 이다/입니다", between},
    {"# 또는 # 로/으로/이다/이고/이며/중", either},
    {"∈ [ # , # ]", between},
    {"[ # , # ] 범위/사이", between},
    {"∈ { # , ... , # }", between},
    {"∈ { # , # , ... , # }", between},
    {"# 의 배수가 아니/아닌/아님/아닙", no_multiple_of},
    {"# 의 배수", multiple_of},
    {"# 의 약수이다/약수이며/약수이고", divisor_of},
    {"짝수", multiple_of, 2},
    {"홀수", no_multiple_of, 2},
    {"# 과/와 같다/같음/같습/같고/같으며", equal_to},
    {"# 이/가 아니/아닌/아님/아닙", other_than},
    {"음이/음수가 아닌", at_least, 0},
    {"자연수 또는 0", at_least, 0},
    {"0 또는 자연수/양의", at_least, 0},
    {"자연수", at_least, 1},
    {"양의 정수", at_least, 1},
    {"양수", at_least, 1},
    {"less/smaller than or equal to #", at_most},
    {"greater/larger/more than or equal to #", at_least},
    {"no/not/never more/greater/larger/longer/bigger than #", at_most},
    {"no/not/never be more/greater/larger/longer/bigger than #", at_most},
    {"no/not/never less/smaller/fewer/shorter than #", at_least},
    {"not/never/t exceed/exceeding/exceeds #", at_most},
    {"of them/these/which exceed/exceeds #", at_most},
    {"of them/these/which is/are exceeding #", at_most},
    {"at most #", at_most},
    {"up to #", at_most},
    {"maximum/maximal length of/is #", at_most},
    {"maximum/maximal length #", at_most},
    {"bounded by #", at_most},
    {"# or less/fewer", at_most},
    {"# or more/greater", at_least},
    {"is/are/integer/integers/number/numbers below/under #", below},
    {"at least #", at_least},
    {"less/smaller/fewer than #", below},
    {"greater/larger/more than #", above},
    {"between # and/to #", between},
    {"range [ # , # ]", between},
    {"range/ranges/ranging from # to #", between},
    {"range/interval # .../to #", between},
    {"integer/integers/number/numbers/numbered/length/lengths/is/are/be/vary/varies/each/( from # to #", between},
    {"is/are either # or #", either},
    {"is/are # or #", either},
    {"is/be/always equal to #", equal_to},
    {"equals #", equal_to},
    {"is zero", equal_to, 0},
    {"divides #", divisor_of},
    {"is a divisor of #", divisor_of},
    {"not divisible by #", no_multiple_of},
    {"multiple/multiples of #", multiple_of},
    {"divisible by #", multiple_of},
    {"is/are/be/always/an even", multiple_of, 2},
    {"is/are/be/always/an odd", no_multiple_of, 2},
    {"even integer/integers/number/numbers", multiple_of, 2},
    {"odd integer/integers/number/numbers", no_multiple_of, 2},
    {"non - negative", at_least, 0},
    {"nonnegative", at_least, 0},
    {"# - character/letter", between},
    {"# - # characters/letters", between},
    {"of/has/have/contain/contains # to # characters/letters/digits/lowercase/uppercase", between},
    {"non - empty", at_least, 1},
    {"nonempty", at_least, 1},
    {"non - zero", other_than, 0},
    {"nonzero", other_than, 0},
    {"positive/natural", at_least, 1},
});

/// Parts of a sentence in lower case, with / between them.
struct PromisePhrase {
  std::string_view signs;
  Promise::Kind kind;
  std::string_view unless = {};  // With one of these, the signs mean something else.
};

inline constexpr std::array kPromisePhrases = std::to_array<PromisePhrase>({
    {"distinct/unique/different/no two/exactly once/two or more/more than once/at most once/appears twice/"
     "no duplicate/not contain duplicate/strictly increasing/strictly decreasing/서로 다/모두 다르/중복되지 않/"
     "중복되는/중복 없/중복이 없/중복은 없/중복된/중복해서/같은 경우는 없/같은 수는 없/같은 수가/두 번 나오/"
     "두 번 주어지지/한 번씩/두 번 이상/겹치지 않/같은 곳에/같은 위치/동일한 위치/같은 좌표",
     Promise::Kind::distinct, "at least two di/not all"},
    {"sorted/non-decreasing/nondecreasing/non-descending/increasing order/strictly increasing/ascending/오름차순/"
     "비내림차순/작은 수부터/작은 것부터/짧은 것부터/낮은 것부터/가벼운 것부터/가까운 순/날짜 순/시간 순/"
     "빠른 순/커지는 순/증가하는 순/크기 순/크기순/항상 증가/정렬되어/정렬된",
     Promise::Kind::sorted},
    {"non-increasing/nonincreasing/decreasing order/strictly decreasing/descending/내림차순/비오름차순/큰 수부터/"
     "큰 것부터/작거나 같은 순/감소하는 순",
     Promise::Kind::descending, "비내림차순/non-descending"},
    {"permutation/순열", Promise::Kind::permutation},
    // Korean has one word for a prime and a decimal.
    {"prime/소수", Promise::Kind::prime, "소수점/자리/coprime/co-prime/prime factor/relatively prime/소수인지/whether"},
    {"power of two/power of 2/power of three/power of 3/powers of two/powers of 2/거듭제곱/제곱꼴/의 제곱수/"
     "n은 2^/n은 3^/n은 언제나 2/n = 2^/n=2^",
     Promise::Kind::power},
});

/// What is promised to be distinct is then two values together, or a word.
inline constexpr std::string_view kSignsOfAPair =
    "point/position/location/coordinates/cell/pair/좌표/같은 위치/동일한 위치";
inline constexpr std::string_view kSignsOfNames = "name/이름";

inline constexpr std::string_view kStartsOfATask = "your task is/how many/calculate/count the/find the/determine";

/// What takes a promise back.
inline constexpr std::string_view kDenials =
    "not necessarily/may contain/may have/may be/may appear/may occur/can appear/can occur/might/not have to/not be/"
    "수도 있/수 있";

inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kAlphabets{
    {{"lowercase/lower case/lower-case/lower- /lower and upper/lower or upper/small latin/small english/소문자", "az"},
     {"uppercase/upper case/upper-case/upper- /upper and lower/upper or lower/capital/대문자/대소문자", "AZ"},
     {"digit/숫자", "09"},
     {"spaces/공백", "  "}}};

inline constexpr std::string_view kSignsOfBits = "binary string/zeros and ones/zeroes and ones/ones and zero";

/// Letters of either case, where no case is named.
inline constexpr std::string_view kAnyLetters =
    "english letters/latin letters/english characters/latin characters/english alphabet/latin alphabet/알파벳/영문";

/// A sentence with one of these says what a text is made of.
inline constexpr std::string_view kMadeOf =
    "consist/contain/compos/made/only/either/letter/each character/string/word/이루어/구성/문자/단어/중 하나";

/// A statement with none of these does not promise that its graph is connected.
inline constexpr std::string_view kSignsOfConnection =
    "reachable/can reach/possible to/연결 그래프/연결되어 있/연결되어져/연결된 그래프/경로가/갈 수 있/이동할 수 있/"
    "도달/항상/보장";

/// In the input's section, one of these may promise it too.
inline constexpr std::string_view kSignsOfAWay =
    "are connected./be connected./reach/path/travel/get to/exists a/always";

/// With one of these, it does, though the samples have loops or an edge twice.
inline constexpr std::string_view kSignsOfAConnectedGraph =
    "is connected/connected graph/connected undirected/undirected connected/path between any/path between every/"
    "is a path…between any/is a route between/exist between any/path between each/path connecting them/"
    "get from any/reach any/reachable from any/travel between any/travel between every/get from every/"
    "연결 그래프/연결된 그래프/통해서 연결되어/간접적으로 연결/모두 연결되어";

/// In the input's section, these mostly promise a way from the first vertex.
inline constexpr std::string_view kSignsOfARoute =
    "that there is a route from/that there is a path from/is at least one route from/possible to get from/"
    "possible to reach…from/possible to travel from/can be reached from/reachable from vertex 1/"
    "reachable from node 1/reachable from city 1";

/// With one of these, no edge comes twice or joins a vertex to itself.
inline constexpr std::string_view kSignsOfASimpleGraph =
    "simple graph/simple undirected/simple connected/graph is simple/no multiple edges/no self-loop/no loops/"
    "no parallel/not contain multiple/not contain self/not contain loops/n't contain multiple/n't contain self/"
    "n't contain loops/any multiple edges/without self/without loops/without multiple/at most one edge/"
    "at most one … between/at most one road/no more than one edge/no more than one road/most one direct/"
    "pair…at most once/pair appears/pair occurs/list at most once/unordered pair/edge appears/road appears/"
    "단순 그래프/중복 간선은 없/중복된 간선은 없";

/// These rule out only the latter.
inline constexpr std::string_view kSignsOfNoLoops =
    "no self-loop/no loops/not contain self/not contain loops/between two different/connects two different/"
    "connects two distinct/two distinct integers";

/// These allow one or the other.
inline constexpr std::string_view kSignsOfRepeatedEdges =
    "might contain multiple/might be multiple/may contain multiple/can contain multiple/may be multiple/"
    "can be multiple/may be several/can be several/may have multiple/can have multiple/may be more than one/"
    "can be more than one/multiple edges…are allowed/multiple edges…are possible/multiple edges…may/"
    "may contain self/can contain self/may contain loops/"
    "can contain loops/여러 개 존재할 수/여러 개의 간선이 존재할 수/여러 개일 수";

/// With one of these, a statement may mean that its graph is simple.
inline constexpr std::string_view kHintsAtASimpleGraph = "최대 1개/최대 한 개/최대 하나/하나만/한 개만/하나 이하";

/// With one of the first, no edges lead round in a circle. With one of the second, they mostly do not.
inline constexpr std::string_view kSignsOfNoCycle =
    "acyclic/ dag/no cycle/no directed cycle/not contain a cycle/not contain cycles/no circular/사이클이 없/"
    "사이클은 없/사이클이 존재하지/사이클을 이루지/싸이클이 없/순환이 없/서로를 필요";
inline constexpr std::string_view kHintsAtNoCycle =
    "prerequisite/depends on/dependenc/topological/heavier than/taller than/선행/선수/건설순서/위상/보다 무겁/"
    "앞에 서/키를 비교";

/// With one of these, no cycle means a forest.
inline constexpr std::string_view kSignsOfTwoWayEdges =
    "undirected/bidirectional/two-way/unordered pair/양방향/무방향/무향";

inline constexpr std::string_view kSignsOfOneWayEdges = "one-way/one way/unidirectional/ directed";

/// A statement with none of these does not promise that an edge gives the parent first.
inline constexpr std::string_view kSignsOfARoot = "root/parent/루트/부모";

/// With one of these, a line counts the tests.
inline constexpr std::string_view kCountsOfTests =
    "number of test/number of cases/number of data/number of problem sets/number of scenarios/케이스의 수/"
    "케이스의 개수/케이스 개수/케이스 수/테스트의 개수/테스트의 수/데이터의 개수/데이터의 수/case의 수/case의 개수/"
    "케이스의 갯수/케이스의 t/케이스 t/케이스를 나타내는 t";

/// With one of these, the lines that follow are those of one test.
inline constexpr std::string_view kStartsOfATest =
    "each test/each case/each data set/each dataset/each scenario/of a test case/of the test case/per test case/"
    "각 테스트/각각의 테스트/각 케이스/각각의 케이스/케이스마다/케이스의 첫/정보의 첫";

/// A sentence that starts with one of these turns to the next line.
inline constexpr std::string_view kTurns =
    "이후 이어서 이어 다음에 다음에는 다음으로 마지막으로 then next finally afterwards lastly";

/// A later sentence with none of these only explains, and the names in it are not those of its line.
inline constexpr std::string_view kSignsOfGiving =
    "주어/이루어/구성/형식/형태/나타낸다/입력/contain/consist/form/given/follow/described/represented/line has/"
    "them has";

/// After one of these, a sentence says what its values mean.
inline constexpr std::string_view kStartsOfAGloss =
    "— denoting representing describing indicating meaning specifying giving where which that";

/// A comparison before one of these holds in some cases only.
inline constexpr std::string_view kAfterASupposition = "if or means denotes indicates represents corresponds";

/// They do not tell which line a sentence is about.
inline constexpr std::string_view kWordsOfAnyLine =
    "input integer integers number numbers value values absolute guaranteed given contains contain first second third "
    "following lines these there their which positive negative between";

/// A number before one of these is a length.
inline constexpr std::string_view kUnitsOfText = "characters letters lowercase uppercase digits symbols";

/// With one of these, a line that only ends the input is meant.
inline constexpr std::string_view kSignsOfTheEnd =
    "terminat/end of input/end of the input/input ends/not be processed/입력의 마지막/입력의 끝/입력의 맨 마지막/"
    "종료/끝난다";

/// The same, in a sentence that shows the samples' last line.
inline constexpr std::string_view kSignsOfAnEnding = " end/last/final/terminat/마지막/끝/종료";

/// The same, in a sentence that names no value.
inline constexpr std::string_view kSignsOfALastLine = "last line/final line/마지막 줄/마지막 테스트/마지막에는";

/// With one of these, lines whose values have no names are rows of cells.
inline constexpr std::string_view kSignsOfAGrid = "행렬/보드/격자/지도/게임판/배열이/matrix/grid/board";

/// A sentence with one of these may bound values on any line.
inline constexpr std::string_view kSignsOfAllValues =
    "each string/each of the strings/both strings/of each line/모든/각 문자열/각각의 문자열/두 문자열/두 수/두 정수/"
    "all /both /every /none of/neither of/s in the input";

inline constexpr std::string_view kSignsOfOneLength =
    "길이는 같/자릿수는 서로 같/길이가 같/길이는 서로 같/같은 길이/길이는 모두/same length/equal length";

/// With none of these, a length is that of a whole line of words.
inline constexpr std::string_view kSignsOfAWordsLength =
    "단어의 길이/단어는/각 단어/each word/no word/words are/words have/word is";

/// A line with one of these holds indices.
inline constexpr std::string_view kSignsOfAnIndex =
    "번호/위치/좌표/정점/노드/도시/마을/간선/도로/vert/node/city/cities/edge/road/index/intersection/junction/station/"
    "island/town/airport";

/// With one of these, a list may give each vertex's parent.
inline constexpr std::string_view kSignsOfParents =
    "부모/상사/사수/트리/parent /parents/parent./parent,/boss/tree/< i/<i/≤ i-1/≤ i - 1";

/// With one of these, each test or row may start with its own number.
inline constexpr std::string_view kSignsOfNumberedRounds =
    "케이스의 번호/케이스 번호/테스트 번호/데이터의 번호/data set number/dataset number/case number";

/// What follows a name that is given, and is not a part of another word.
inline constexpr std::string_view kParticlesOfAName = "가 이 와 과 는 은 를 을 로 으로 도 개 명 좌표 의 줄 번";

/// With one of these, as in "x축" and "N까지", a name is only referred to.
inline constexpr std::string_view kEndingsOfAReference = "축 까지 부터 보다";

/// What is said of such a line holds for the next too.
inline constexpr std::string_view kSignsOfTwoLines = "두 문자열/two strings";

inline constexpr std::string_view kSignsOfDecimals = "after the decimal/decimal point/decimal places/소수점";
inline constexpr std::string_view kSignsOfReals = "real /decimal/floating/실수/소수점";
inline constexpr std::string_view kSignsOfAText = "문자열/자리/글자/진수/string/digits/characters/binary";

/// With one of these, listed numbers or letters are all that a value may be.
inline constexpr std::string_view kSignsOfAChoice =
    "중 하나/중 한/one of/either/∈/each equal to/is equal to… or /equals… or ";

/// With one of these, an input may hold any number of tests.
inline constexpr std::string_view kSignsOfSeveralInputs =
    "eof/end of/several/multiple/one or more/test/case/each line/여러/케이스/테스트/끝/각 줄은/최대";

/// With none of these, lines of several lengths are not of several kinds.
inline constexpr std::string_view kSignsOfKinds =
    "quer/type/command/operation/event/instruction/either/action/request/kind/쿼리/명령/연산/종류/질의/질문/형식/"
    "형태/중 하나";

/// With none of these, a first value of 0 or 1 is a flag, and tells no kind of line.
inline constexpr std::string_view kSignsOfQueries = "quer/command/operation/쿼리/명령/연산/질의/구간";

inline constexpr std::string_view kSignsOfANeededQuery =
    "at least one quer/at least one operation/at least one request/at least one event/at least one of the quer/"
    "한 번 이상 주어/하나 이상 주어/1개 이상 주어/적어도 한 번/적어도 하나 이상 존재";

/// In a format block, these stand for lines that are shown later.
inline constexpr std::string_view kPlaceholders = "query/event/operation/case/test";
inline constexpr std::string_view kPlaceholdersOfTests = "case/test";

/// With one of these, some lines have the bounds of those before them.
inline constexpr std::string_view kSignsOfTheSameFormat =
    "same format/same way/same manner/similar format/similarly/likewise/같은 형식/같은 방식/동일한 형식/동일한 방식";

/// With one of these, a line has one more value after its list.
inline constexpr std::string_view kSignsOfALastValue =
    "integers…followed by a/integers…followed by one/integers…and then a/integers…finally/numbers…followed by a/"
    "numbers…and then a/numbers…finally";

/// A sentence with one of these holds for some tests only.
inline constexpr std::string_view kSignsOfASubtask =
    "cases worth/case worth/% of the test/% of test/% of the points/% of points/additional points/available marks/"
    "group of tests/subproblem";

/// With one of these, the last subtask has only the bounds of the input's section.
inline constexpr std::string_view kSignsOfAFreeSubtask =
    "no further/no additional/no other constraints/original constraints/추가 제한 없/추가적인 제한/추가적인 제약";

/// A bound on one of these is of how many things there are, and not of their values.
inline constexpr std::string_view kNounsOfACount = "개수";

/// A line that counts its own values has one of these.
inline constexpr std::string_view kSignsOfACount = "개/갯/수 /수와/수가/길이/정보/number/count/followed/descri";

/// With none of these, a wall round every sample's map is only a habit. So is a corner that they all share.
inline constexpr std::string_view kSignsOfABorder =
    "border/boundar/surround/edge of/edges of/outer/first and last/perimeter/가장자리/가장 자리/테두리/둘러/바깥/외곽/"
    "경계/첫 행/첫 번째 행";
inline constexpr std::string_view kSignsOfACorner =
    "(1, 1)/(1,1)/(0, 0)/(0,0)/top left/top-left/upper left/upper-left/corner/왼쪽 위/왼쪽 상단/좌측 상단/제일 왼쪽/"
    "가장 왼쪽";

/// With one of these, a word of digits may lack some.
inline constexpr std::string_view kSignsOfABase = "8진/3진/2진/이진/진법/octal/ternary/binary/base";

/// Each of these hints at a habit.
inline constexpr std::string_view kSignsOfAFixedEnd = "항상/없다/always/never/first element/= 0/= 1/=0/=1";
inline constexpr std::string_view kSignsOfASide =
    "first row/last row/top row/bottom row/first column/last column/leftmost/rightmost/border/첫 번째 행/첫 행/"
    "마지막 행/마지막 열/첫 번째 열/왼쪽 열/오른쪽 열/맨 위/맨 아래/가장 위/가장 아래/가장자리/테두리/둘러";
inline constexpr std::string_view kSignsOfEnough =
    "항상/경우만/입력만/보장/경우는 없/합은/합보다/+ .../always/guarantee/enough";
inline constexpr std::string_view kSignsOfCountedCells = "개수는/개가 주어/개 이상/number of cells/exactly/at least";
inline constexpr std::string_view kSignsOfACountOfThings =
    "개수/개를/개까지/개 이하/개이/number of/there are/there will be";
inline constexpr std::string_view kSignsOfSomeValue = "at least one of/at least one non/not all/적어도 하나는";
inline constexpr std::string_view kSignsOfEachKind = "at least one/하나 이상/1개 이상/1명 이상/한 번 이상/적어도";
inline constexpr std::string_view kSignsOfASum = "합이/합은/sum ";
inline constexpr std::string_view kSignsOfNoLetterTwice =
    "문자는 서로 다/같은 알파벳/같은 문자/같은 글자/최대 한 번/중복되는 문자/same letter/each of the letters/"
    "distinct lowercase/distinct letters/distinct characters";
inline constexpr std::string_view kSignsOfAPlaceInAWord =
    "길이보다/번째 문자/번째 글자/length of the string/position in/-th character/-th letter";

inline constexpr std::string_view kSignsOfANumeral = "정수/자연수/진수/0으로 시작/integer/leading zero";

inline constexpr std::string_view kSignsOfNoLeadingZero =
    "no leading/without leading/any leading/t contain leading/t have leading/0으로 시작하지 않";

/// A rule with one of each forbids that some value is repeated.
inline constexpr std::string_view kSignsOfSameness =
    "같은/같거나/겹치/겹쳐/중복/동일/여러 번/same/twice/duplicate/repeat/coincide/more than once";
inline constexpr std::string_view kNegations = "없/않/no /not /never";
inline constexpr std::string_view kOrEqual = "거나 같";  // It is of a bound.
/// These do so even in the story.
inline constexpr std::string_view kSignsOfAllDifferent =
    "모두 다르/모두 다른/모두 서로 다/서로 다르다/all distinct/all different/pairwise distinct";

/// They are no names, though they may stand beside a comparison.
inline constexpr std::string_view kSmallWords = "the an and or be is are of to in for where with that all";

/// Single letters after one of these are letters, and no names.
inline constexpr std::string_view kNounsOfLetters = "letters characters symbols digits 알파벳 문자 대문자 소문자";

/// A sentence with one of these promises something, so it is listed if it was not understood.
inline constexpr std::string_view kSignsOfARule =
    "guarantee/always/never/valid/exactly/at least/at most/보장/항상/없다/않는다/없습/않습/만 주어/존재/적어도/"
    "반드시/가정/유일/올바른/유효/정확히/must/assume/unique/exceed/constraint/the sum of/no two/no three";

/// No description keeps these, so such a sentence is listed though its bounds were understood.
inline constexpr std::string_view kSignsOfAHardPromise =
    "collinear/convex/simple polygon/clockwise order/self-intersect/perfect square/볼록/시계 방향으로 주어/"
    "시계방향으로 주어/일직선/한 직선 위";

/// A short sentence with one of these says nothing that a description does not.
inline constexpr std::string_view kTruisms =
    "possible that/exactly one line/exactly two lines/exactly three lines/ decimals/it is not guaranteed/"
    "may exceed/is not bounded/no bound on/are numbered/are labeled/"
    "are indexed/exactly one space/any spaces/no constraints on/additional constraints on the input:/are integers/"
    "digits after the decimal/decimal place/are all integers/is an integer/모두 정수/모든 수는 정수/는 정수이다";

/// What a short sentence may say of a graph, by the trait that keeps it.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kTraitsOfGraphs{
    {{"simple", kSignsOfASimpleGraph},
     {"loopless", kSignsOfNoLoops},
     {"connected", kSignsOfAConnectedGraph},
     {"acyclic", kSignsOfNoCycle}}};
inline constexpr std::string_view kSignsOfATree = "a tree/is tree/트리/exactly one…between/unique…between";

/// It starts the second half of a guarantee, which is a sentence of its own.
inline constexpr std::string_view kAnotherPromise = "and that ";

/// These promise something even in the story.
inline constexpr std::string_view kSignsOfAGuarantee =
    "it is guaranteed/are guaranteed that/may assume/can assume/never be empty/is never empty/경우만 주어/경우만 입력/"
    "입력만/만 입력으로/주어지지 않/보장된/보장한/경우는 없/때…비어있지 않/때…비어 있지 않";

}  // namespace rulefuzz::statement
