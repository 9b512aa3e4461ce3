#include <algorithm>
#include <nlohmann/json.hpp>
#include "core/event/event.h"
#include "core/event/totals.h"
#include "core/io/plan_file/document_file.h"
#include "tests/fuzz/accepted.h"

using namespace terrain;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = test::as_text(bytes, size);
  test::try_reader([text] {
    const Document document = read_document(text, "plan");
    if (!document.is_event) return document.plan();
    totals_of(document);
    return opened_table(read_document(write_document(document), "event"), document.tables.size() - 1);
  });
  return 0;
}

namespace {

using nlohmann::json;

/// Goes down to a value at random, and notes the way.
json::json_pointer place_in(const json& plan, Chance& chance) {
  json::json_pointer place;
  for (const json* value = &plan;
       value->is_structured() && !value->empty() && (place.empty() || chance.from(0, 4) > 0);) {
    const json::const_iterator member = std::next(value->begin(), chance.from(0, static_cast<int>(value->size()) - 1));
    place = value->is_object() ? place / member.key() : place / static_cast<std::size_t>(member - value->begin());
    value = &*member;
  }
  return place;
}

void alter(json& plan, const json& other, Chance& chance) {
  const json::json_pointer place = place_in(plan, chance);
  const int way = chance.from(0, 3);
  if (way == 0 && !place.empty()) {
    plan = plan.patch(json::array({{{"op", "remove"}, {"path", place.to_string()}}}));
  } else if (way == 1 && plan[place].is_number()) {
    plan[place] = chance.one_of(std::vector<double>{-12, 0, 0.01, 0.1, 1, 2, 6, 24, 90, 240, 360, 1e9});
  } else if (way == 2 && plan[place].is_array() && !plan[place].empty()) {
    plan[place].push_back(json(plan[place].front()));
  } else {
    // A value that goes by the same name elsewhere is the likeliest to be accepted.
    json::json_pointer source = place_in(other, chance);
    for (int tries = 0; tries < 500 && !source.empty() && !place.empty() && source.back() != place.back(); ++tries)
      source = place_in(other, chance);
    plan[place] = other[source];
  }
}

}  // namespace

/// Changing bytes seldom leaves good JSON, so this changes whole values.
extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* bytes, std::size_t size,
                                                 const std::uint8_t* other_bytes, std::size_t other_size,
                                                 std::uint8_t* out, std::size_t room, unsigned seed) {
  json plan = json::parse(test::as_text(bytes, size), nullptr, false);
  const json other = json::parse(test::as_text(other_bytes, other_size), nullptr, false);
  if (!plan.is_object() || !other.is_object()) return 0;
  Chance chance(seed, "fuzz");
  alter(plan, chance.coin() ? other : json(plan), chance);
  const std::string text = plan.dump();
  if (text.size() > room) return 0;
  std::ranges::copy(text, out);
  return text.size();
}
