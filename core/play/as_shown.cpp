#include "core/play/as_shown.h"

#include <algorithm>

#include "core/placement/collection/usage.h"
#include "core/placement/placer/outline.h"
#include "core/rule_sets/registry.h"
#include "core/rules/collection.h"
#include "core/rules/toml_field.h"

namespace terrain {
namespace {

/// The part of a collection that is on the table.
struct ShownRows {
  Collection collection;
  /// A row's id goes by its place among its namesakes, so it may change. This has the new one under the old.
  ByName<std::string> ids;
};

ShownRows rows_on_table(const Plan& plan, const Collection& whole) {
  const Collection used = used_by(plan.board, whole);
  const std::vector<std::string> old_ids = row_type_ids(whole);
  ShownRows shown{{{}, used.routes}, {}};
  std::erase_if(shown.collection.routes,
                [](const std::pair<const std::string, Inches>& cut) { return cut.second <= 0; });
  std::vector<std::string> kept_ids;
  for (std::size_t row = 0; row < old_ids.size(); ++row) {
    const CollectionRow& piece = used.pieces[row];
    const auto is_its_card = [&](const std::pair<const StepKey, Answer>& each) {
      return each.second.result == old_ids[row];
    };
    // A card that has been turned must stay in the deck, though its piece has left the table.
    const bool is_bare_card = piece.count == 0 && piece.card && std::ranges::any_of(plan.answers, is_its_card);
    if (piece.count == 0 && !is_bare_card) continue;
    shown.collection.pieces.push_back(is_bare_card ? CollectionRow{piece.card->name(), piece.kind, 1, 0, 0, piece.card}
                                                   : piece);
    kept_ids.push_back(old_ids[row]);
  }
  const std::vector<std::string> ids = row_type_ids(shown.collection);
  for (std::size_t row = 0; row < ids.size(); ++row) shown.ids[kept_ids[row]] = ids[row];
  return shown;
}

/// Gives the pieces and the answers the ids that their rows have under the plan's rules.
void renumber_rows(Plan& plan, const RuleTables& old_rules, const ByName<std::string>& ids) {
  const RuleTables& rules = plan.rules();
  for (Piece& piece : plan.board.pieces) {
    const auto row = ids.find(piece.part_type());
    if (row == ids.end()) continue;
    const auto is_its_type = [&](const std::string& id) {
      const std::optional<Parts>& parts = rules.type(id).parts;
      if (!piece.parts) return id == row->second;
      return parts && parts->type == row->second && parts->count == piece.part_count() &&
             parts->layout == (*piece.parts)->layout;
    };
    const TerrainKind& kind = rules.kind(piece.kind);
    set_type(piece, kind, rules.type(*std::ranges::find_if(kind.types, is_its_type)));
  }
  for (auto& [key, answer] : plan.answers) {
    const PieceType* type = old_rules.find_type(answer.result);
    if (type == nullptr || !type->in_collection) continue;
    answer.result = ids.contains(type->id) ? ids.at(type->id) : old_rules.kind_of(*type).id;
  }
}

/// An edit tells of what is no longer there, by any name that it had. A card or a roll may name an owned piece or a
/// ship.
bool may_be_private(const LogEntry& entry, const Plan& plan, bool has_had_collection) {
  return entry.type == LogEntry::Type::Edit || has_had_collection || plan.is_of_game(entry.key);
}

/// The card or the roll alone.
LogEntry without_names(LogEntry entry, const RuleTables& rules) {
  using Type = LogEntry::Type;
  if (entry.type == Type::Deal || entry.type == Type::Spin) return entry;
  entry.title = entry.outcome = "";
  entry.note = entry.type == Type::Edit ? "Changed by the players" : "Chosen";
  if (entry.type == Type::Card) entry.note = entry.card ? entry.card->name() : "A card";
  if (entry.type == Type::Roll)
    entry.note = std::to_string(entry.roll) + ": " + rules.table(entry.table).row_for(entry.roll).label;
  return entry;
}

Shared<RuleSet> public_rule_set(const RuleSet& rule_set, std::optional<Collection> collection) {
  const auto has_its_text = [&](const Shared<RuleSet>& built_in) { return built_in->generator == rule_set.generator; };
  const bool is_own_generator = !rule_set.generator.empty() && std::ranges::none_of(rule_sets(), has_its_text);
  const std::string& id = rule_set.info.id;
  const Shared<RuleSet> base =
      is_own_generator ? generator_rule_set(without_comments(rule_set.generator), id, id) : as_published(rule_set);
  return customised(*base, without_comments(rule_set.house_rules), std::move(collection));
}

}  // namespace

Plan as_shown(const Plan& plan, ShownWords words) {
  Plan shown = plan;
  if (words == ShownWords::None) shown.title.clear();
  if (words != ShownWords::TitleAndNotes) shown.notes.clear();
  shown.battle = {};
  shown.underlay.reset();
  const bool has_had_collection =
      plan.rule_set->collection ||
      std::ranges::count(plan.log, StepKey("collection"), [](const Shared<LogEntry>& entry) { return entry->key; }) > 0;
  for (Shared<LogEntry>& entry : shown.log) {
    if (may_be_private(*entry, plan, has_had_collection)) entry = Shared(without_names(*entry, plan.rules()));
  }
  const std::optional<Collection>& whole = plan.rule_set->collection;
  const ShownRows rows = whole ? rows_on_table(plan, *whole) : ShownRows();
  shown.rule_set = public_rule_set(*plan.rule_set, whole ? std::optional(rows.collection) : std::nullopt);
  renumber_rows(shown, plan.rules(), rows.ids);
  return shown;
}

}  // namespace terrain
