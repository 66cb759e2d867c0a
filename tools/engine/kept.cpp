#include "rulefuzz/engine/kept.hpp"

#include <unistd.h>
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::detail {
namespace {

namespace fs = std::filesystem;

const std::string kVersionLine = "rulefuzz-case 1";
const std::string kCorpusVersionLine = "rulefuzz-corpus 1";
const std::string kCorpusName = "learnt.corpus";

}  // namespace

Kept::Kept(std::string folder, const std::string& assertion) : folder_(std::move(folder)), prefix_(assertion + "-") {
  std::replace(prefix_.begin(), prefix_.end(), '/', '_');
}

std::vector<std::string> Kept::records() const {
  std::set<fs::path> files;
  std::error_code missing;
  for (const fs::path& file : fs::directory_iterator(folder_, missing)) {
    if (file.filename().string().starts_with(prefix_) && file.extension() == ".case") files.insert(file);
  }
  std::vector<std::string> records;
  for (const fs::path& file : files) {
    std::ifstream in(file);
    std::string name;
    int version = 0;
    std::string note;
    std::getline(in >> name >> version >> std::ws, note);
    if (!name.ends_with("rulefuzz-case") || version != 1)
      throw std::runtime_error(file.string() + " does not start with " + kVersionLine);
    records.emplace_back(std::istreambuf_iterator<char>(in), std::istreambuf_iterator<char>());
  }
  return records;
}

std::string Kept::keep(const std::string& record, const std::string& shown) const {
  if (folder_.empty()) return "";
  const std::uint64_t hash = std::accumulate(record.begin(), record.end(), std::uint64_t{0}, mix);
  const fs::path file = fs::path(folder_) / (prefix_ + std::to_string(hash % 100000000) + ".case");
  std::string note = "# " + shown.substr(0, 200);
  std::replace(note.begin(), note.end(), '\n', ' ');
  std::error_code error;
  fs::create_directories(folder_, error);
  std::ofstream out(file);
  out << kVersionLine << '\n' << note << '\n' << record << '\n' << std::flush;
  return (out ? "kept in " : "could not be kept in ") + file.string() + "\n";
}

std::vector<std::string> Kept::corpus() const {
  const fs::path file = fs::path(folder_) / (prefix_ + kCorpusName);
  std::ifstream in(file);
  std::string line;
  if (folder_.empty() || !std::getline(in, line)) return {};
  if (line.ends_with('\r')) line.pop_back();
  if (!line.ends_with(kCorpusVersionLine))
    throw std::runtime_error(file.string() + " does not start with " + kCorpusVersionLine);
  std::vector<std::string> records;
  while (std::getline(in, line)) records.push_back(line);
  return records;
}

std::string Kept::keep_corpus(const std::vector<std::string>& records) const {
  if (folder_.empty()) return "";
  const fs::path file = fs::path(folder_) / (prefix_ + kCorpusName);
  const fs::path draft = file.string() + '.' + std::to_string(getpid());
  std::error_code error;
  fs::create_directories(folder_, error);
  std::ofstream out(draft);
  out << kCorpusVersionLine << '\n';
  for (const std::string& record : records) out << record << '\n';
  if (out.flush()) fs::rename(draft, file, error);
  if (out && !error) return "";
  fs::remove(draft, error);
  return "what was learnt could not be kept in " + file.string();
}

}  // namespace rulefuzz::detail
