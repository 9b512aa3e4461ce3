#include "app/render/ground/ground_style.h"

#include <algorithm>
#include <map>

#include "core/rules/catalogue.h"

namespace terrain {
namespace {

GroundStyle read_ground(const WordLists& table) {
  constexpr std::array<std::string_view, 8> kMarks{"tufts",  "blades",       "ferns", "ripples",
                                                   "canopy", "thick-canopy", "waves", "breakers"};
  const auto colour = [&table](const char* key, std::size_t place) {
    return QColor(QString::fromStdString("#" + table.at(key).at(place)));
  };
  return {colour("open", 0),
          colour("open", 1),
          colour("open", 2),
          colour("near", 0),
          colour("near", 1),
          colour("near", 2),
          colour("near", 3),
          colour("road", 0),
          colour("road", 1),
          {colour("water", 0), colour("water", 1), colour("water", 2)},
          static_cast<GroundStyle::Marks>(std::ranges::find(kMarks, table.at("marks").front()) - kMarks.begin()),
          colour("marks", 1)};
}

}  // namespace

const GroundStyle& ground_style(std::string_view ground) {
  static const std::map<std::string, GroundStyle, std::less<>> all = [] {
    std::map<std::string, GroundStyle, std::less<>> read;
    for (const auto& [id, table] : built_in_word_tables("grounds.toml")) read[id] = read_ground(table);
    return read;
  }();
  return all.contains(ground) ? all.find(ground)->second : all.at("grass");
}

}  // namespace terrain
