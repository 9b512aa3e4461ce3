#include "tests/support/collections.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/io/collection_sheet/collection_sheet.h"
#include "core/placement/placer/outline.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

void add_lengths(std::map<std::string, Inches>& laid, const Plan& plan, const Collection& owned) {
  for (const Route& route : plan.board.routes) {
    const std::string kind = route.kind->id == "stream" ? "river" : route.kind->id;
    // A section is not cut, so what a branch does not need of its last one is used up too.
    const auto section = std::ranges::find(owned.pieces, kind, &CollectionRow::kind);
    const Inches length = line_length(*route.points) - 0.01;
    laid[kind] += section != owned.pieces.end() ? std::ceil(length / section->width) * section->width : length;
  }
}

}  // namespace

Collection read_collection(std::string_view written, std::string_view source, const RuleTables& rules) {
  return collection_of(read_sheet(written, source, rules), source, rules);
}

Collection listed_in(const std::string& text, const std::string& id) {
  return read_collection(text, "club.csv", rule_set_named(id)->rules);
}

Collection sample_collection() { return listed_in(fixture("collections/club.csv")); }
Collection clubs_cupboard() { return listed_in(fixture("collections/club-night.csv")); }

BoardSettings owning(const Collection& collection, const std::string& id, const std::string& house_rules) {
  BoardSettings settings{
      .rule_set = customised(*rule_set_named(id), house_rules, collection), .table = {}, .options = {}};
  if (id == "age-of-sail") settings.options = {{"islands", "3"}, {"shoals", "3"}};
  if (id == "bolt-action") settings.options = {{"river", "any"}};
  return settings;
}

std::vector<std::string> overdraws(const std::vector<Plan>& plans, const Collection& owned) {
  std::vector<std::string> faults;
  std::map<std::string, int> used;
  std::map<std::string, Inches> laid;
  for (const Plan& plan : plans) {
    for (const Piece& whole : plan.board.pieces) {
      for (const Piece& piece : parts_of(whole)) {
        const auto row = std::ranges::find(owned.pieces, piece.name, &CollectionRow::name);
        if (row == owned.pieces.end() || ++used[piece.name] > row->count) faults.push_back("too many " + piece.name);
        if (row != owned.pieces.end() && std::minmax(piece.width, piece.depth) != std::minmax(row->width, row->depth))
          faults.push_back("resized " + piece.name);
      }
    }
    add_lengths(laid, plan, owned);
  }
  for (const auto& [kind, length] : laid) {
    if (owned.lists(kind) && length > owned.length_of(kind)) faults.push_back("too much " + kind);
  }
  return faults;
}

}  // namespace terrain::test
