// Reads as much Markdown as the manual uses.
#pragma once

#include <algorithm>
#include <regex>
#include <set>
#include <vector>

#include "support/test_files.hpp"

namespace support {

struct CodeBlock {
  std::string language, text;
};

struct MarkdownPage {
  explicit MarkdownPage(const std::filesystem::path& file) {
    std::istringstream lines(readText(file));
    bool inCode = false;
    for (std::string line; std::getline(lines, line);) {
      const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
      if (line.substr(indent).starts_with("```")) {
        inCode = !inCode;
        if (inCode) blocks.push_back({line.substr(indent + 3)});
      } else {
        (inCode ? blocks.back().text : prose) += line + '\n';
        if (!inCode && line.starts_with('#')) addAnchor(line.substr(line.find(' ') + 1));
      }
    }
  }

  /// Where its links and pictures lead, as written.
  std::vector<std::string> links() const {
    static const std::regex codeOrLink(R"(`[^`]*`|\]\(([^)]*)\))");
    std::vector<std::string> targets(std::sregex_token_iterator(prose.begin(), prose.end(), codeOrLink, 1), {});
    std::erase(targets, "");
    return targets;
  }

  std::vector<CodeBlock> blocks;
  std::string prose;              ///< All but the blocks.
  std::set<std::string> anchors;  ///< Of the headings, as GitHub spells them, but for capitals outside ASCII.

 private:
  void addAnchor(const std::string& heading) {
    std::string anchor;
    for (const unsigned char letter : heading) {
      if (letter == ' ') anchor += '-';
      if (std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter >= 0x80)
        anchor += static_cast<char>(std::tolower(letter));
    }
    int repeats = 0;
    for (std::string unique = anchor; !anchors.insert(unique).second;)
      unique = anchor + '-' + std::to_string(++repeats);
  }
};

/// The files in a folder, and below it, that have the extension.
inline std::set<std::filesystem::path> filesIn(const std::filesystem::path& folder, const std::string& extension) {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension) files.insert(entry.path().lexically_normal());
  }
  return files;
}

}  // namespace support
