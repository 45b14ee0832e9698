// Which files an atlas or an export without a record names, as those of the first release and of other tools.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fb {

struct NamedFiles {
  /// The export format that the text has the shape of. It is empty if Flipbook did not write the text.
  std::string format;
  std::vector<std::string> paths;  ///< As the text spells them.
};

/// Text that is damaged, or of no known format, names nothing.
NamedFiles readNamedFiles(std::string_view text);

}  // namespace fb
