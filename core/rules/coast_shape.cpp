#include "core/rules/coast_shape.h"

#include "core/rules/toml_field.h"

namespace terrain {

CoastShape coast_shape(std::string_view id) {
  static const TomlField file = TomlField::built_in("coasts.toml");
  const TomlField table = file[id];
  CoastShape shape;
  for (std::size_t each = 0; each < 2; ++each) {
    shape.water.at(each) = table.items("water").at(each).number();
    shape.breadth.at(each) = table.items("breadth").at(each).number();
    shape.banks.at(each) = static_cast<Bank>(table.items("banks").at(each).one_of(bank_words()));
  }
  shape.moorings = table.texts("moorings");
  return shape;
}

}  // namespace terrain
