#include "tests/support/stored_files.h"

#include <nlohmann/json.hpp>

namespace terrain::test {

std::vector<std::string> lost_in_saving(std::string_view stored, std::string_view saved) {
  std::vector<std::string> lost;
  for (const nlohmann::json& change :
       nlohmann::json::diff(nlohmann::json::parse(stored), nlohmann::json::parse(saved))) {
    const std::string place = change["path"];
    const bool is_new_member =
        change["op"] == "add" &&
        (place.find("/options/") != std::string::npos || place.ends_with("/whole-table") ||
         place.ends_with("/by-hand") || place.ends_with("/by-hand/edited") || place.ends_with("/twin"));
    if (!is_new_member && place != "/format") lost.push_back(place);
  }
  return lost;
}

}  // namespace terrain::test
