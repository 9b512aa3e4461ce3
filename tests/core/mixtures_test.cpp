#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/base/errors.h"
#include "core/play/set_up/kept_edits.h"
#include "core/play/stepping/stepping.h"
#include "core/steps/lay_markers.h"
#include "tests/support/boards.h"
#include "tests/support/mixtures.h"
#include "tests/support/random_actions.h"
#include "tests/support/statements.h"

/// Where features meet: the program is held to its own statements over random mixtures of them.
namespace terrain::test {
namespace {

using testing::IsEmpty;

/// Counts the sorts of mixture that were checked, so that refusals cannot leave a sort untried.
class Checked {
 public:
  void add(const std::string& sort, bool is_of_it = true) { counts_[sort] += is_of_it ? 1 : 0; }
  void add_features_of(const Plan& plan) {
    add(plan.info().id);
    add("another size", plan.board.table_size() != plan.info().table_sizes.front());
    add("coast", plan.board.coast.has_value());
    add("scenario", plan.option_or("scenario", "any") != "any");
    add("zones", !plan.board.zones.empty());
    add("objectives", !plan.board.objectives.empty());
    add("symmetry", plan.board.is_symmetric);
    add("collection", plan.rule_set->collection.has_value());
  }
  void expect_enough_of(Seed tried) {
    // A run under the sanitizers is too short to reach every sort.
    if (TERRAIN_SANITIZED != 0) return;
    EXPECT_LE(counts_["refused"], counts_["accepted"] / 2);
    counts_.erase("refused");
    for (const std::string& id : rule_set_ids()) add(id, false);
    for (const auto& [sort, count] : counts_) EXPECT_GE(count, std::max<int>(1, static_cast<int>(tried) / 20)) << sort;
  }

 private:
  std::map<std::string, int> counts_;
};

std::string action_text(const Action& action) {
  if (const auto* size = std::get_if<ResizeTable>(&action)) return "size " + Unit{}.exact_text(size->table);
  if (const auto* option = std::get_if<SetOption>(&action)) return option->key + "=" + option->value;
  return "action " + std::to_string(action.index());
}

/// The piece that an action moves, turns, resizes or names. Any other action gives no piece's id.
Id id_edited(const Action& action) {
  if (const auto* placing = std::get_if<PlacePieces>(&action)) return placing->pieces.front().id;
  const auto* naming = std::get_if<RenamePiece>(&action);
  return naming != nullptr ? naming->id : Id{};
}

/// The piece that an edit has added or changed, as it now is.
const Piece* piece_edited(const Action& action, const Plan& before, const Plan& after) {
  if (const auto* added = std::get_if<AddPiece>(&action)) {
    const auto is_new = [&](const Piece& piece) {
      return before.board.find(piece.id) == nullptr && piece.type == added->choice.type;
    };
    const auto found = std::ranges::find_if(after.board.pieces, is_new);
    return found != after.board.pieces.end() ? &*found : nullptr;
  }
  const Piece* piece = after.board.find(id_edited(action));
  return piece != nullptr && *piece != *before.board.find(piece->id) ? piece : nullptr;
}

/// Remembers what players have made, and finds what an action has taken away without a word.
class HandWork {
 public:
  std::vector<std::string> follow(const Action& action, const Plan& before, const Plan& after) {
    const bool is_reroll = std::holds_alternative<Reroll>(action);
    std::vector<std::string> gone;
    std::set<Id> kept;
    for (const Piece& piece : before.board.pieces) {
      const bool is_edited = edited_.contains(piece.id) && !is_reroll;
      const Piece* now = successor_of(piece, after.board, changes_set_up(action));
      if (is_edited && now != nullptr) kept.insert(now->id);
      // A reroll is asked to replace all that is not locked.
      if ((is_edited || before.board.is_locked(piece)) && now == nullptr) gone.push_back("'" + piece.name + "'");
    }
    edited_ = std::move(kept);
    if (const Piece* piece = piece_edited(action, before, after)) edited_.insert(piece->id);
    if (const Piece* piece = before.board.find(id_edited(action));
        piece != nullptr && after.board.find(piece->id) == nullptr)
      gone.push_back("the edited " + piece->name);
    add_other_things(before, after, changes_set_up(action), gone);
    // Only a collection can leave another size without what the last one had.
    const bool may_lose = !std::holds_alternative<ResizeTable>(action) || before.rule_set->collection;
    const std::string named = changes_set_up(action) && may_lose ? lost_edits(before, after) : "";
    std::erase_if(gone, [&named](const std::string& each) { return named.find(each) != std::string::npos; });
    return gone;
  }

 private:
  /// The same piece on a later board, or null. A change of set-up may give pieces new ids, and one that it has dealt
  /// again looks the same, but does not lie as the players left it.
  static const Piece* successor_of(const Piece& piece, const Board& board, bool is_set_up) {
    const auto looks_the_same = [&piece](const Piece& now) {
      return now.look_seed == piece.look_seed && now.kind == piece.kind;
    };
    if (const Piece* now = board.find(piece.id); !is_set_up && now != nullptr && looks_the_same(*now)) return now;
    const bool keeps_turn = is_set_up && piece.as<Loose>() != nullptr && piece.needs == Needs::Land;
    const auto may_be_it = [&](const Piece& now) {
      return looks_the_same(now) && !now.is_dressing() && (!keeps_turn || now.turn == piece.turn) &&
             (!piece.name.starts_with("Ours") || now.name == piece.name);
    };
    if (const Piece* now = board.find(piece.id); now != nullptr && may_be_it(*now)) return now;
    const auto found = std::ranges::find_if(board.pieces, may_be_it);
    return found != board.pieces.end() ? &*found : nullptr;
  }

  static void add_other_things(const Plan& before, const Plan& after, bool is_set_up, std::vector<std::string>& gone) {
    for (const Route& route : before.board.routes) {
      const std::string& kind = route.kind->id;
      if (route.locked ? !after.board.is_locked(kind)
                       : is_set_up && !route.bends.empty() && !after.board.is_fixed(kind))
        gone.push_back("the " + kind);
    }
    if (before.board.coast && before.board.coast->locked && !(after.board.coast && after.board.coast->locked))
      gone.emplace_back("the shore");
    for (const Objective& objective : before.board.objectives) {
      if (is_set_up && !markers_are_unedited(before, objectives_key()) &&
          std::ranges::count(after.board.objectives, objective.name, &Objective::name) == 0)
        gone.emplace_back("the objectives");
    }
    if (is_set_up && !markers_are_unedited(before, zones_key()) && after.board.zones.size() < before.board.zones.size())
      gone.emplace_back("the zones");
  }

  std::set<Id> edited_;
};

Action later_action(const Plan& plan, int turn, Chance& chance) {
  if (turn % 4 == 3) return random_set_up_change(plan, chance);
  switch (chance.from(0, 11)) {
    case 0:
      return random_reroll(plan, chance);
    case 1:
      return MirrorBoard{{chance.coin(), true}};
    case 2:
      return DressTable{};
    default:
      return random_hand_edit(plan, chance);
  }
}

void check_plan(Seed seed, int turns, Checked& checked) {
  const bool is_refused = !error_message_of<ChoiceError>([seed] { new_plan(mixed_settings(seed), seed); }).empty();
  checked.add(is_refused ? "refused" : "accepted");
  Plan plan = mixed_plan(seed);
  std::string story = "seed " + std::to_string(seed) + ", " + plan.info().id;
  ASSERT_THAT(untruths_in(plan), IsEmpty()) << story;
  checked.add_features_of(plan);
  Chance chance(seed, "later");
  HandWork work;
  for (int turn = 0; turn < turns; ++turn) {
    const Action action = later_action(plan, turn, chance);
    Plan next;
    const bool is_done = error_message_of<ChoiceError>([&] { next = apply_action(plan, action); }).empty();
    checked.add(is_done ? "accepted" : "refused");
    checked.add("change of size", is_done && std::holds_alternative<ResizeTable>(action));
    checked.add("change of option", is_done && std::holds_alternative<SetOption>(action));
    if (!is_done) continue;
    story += ", " + action_text(action);
    ASSERT_THAT(work.follow(action, plan, next), IsEmpty()) << "gone unlisted: " << story;
    plan = finish_from_seed(std::move(next));
    ASSERT_THAT(untruths_in(plan), IsEmpty()) << story;
  }
}

void check_plans(Seed first, Seed count, int turns) {
  Checked checked;
  for (Seed seed = first; seed < first + count; ++seed) check_plan(seed, turns, checked);
  checked.expect_enough_of(count);
}

std::set<std::multiset<std::string>> mixes_at(const Document& document) {
  std::set<std::multiset<std::string>> mixes;
  for (const Table& table : document.tables) {
    std::multiset<std::string> mix;
    for (const Piece& piece : table.plan->board.pieces) mix.insert(piece.kind);
    mixes.insert(mix);
  }
  return mixes;
}

void check_event(Seed seed, Checked& checked) {
  Document document;
  const bool is_made = error_message_of<ChoiceError>([&] { document = mixed_event(seed); }).empty();
  checked.add(is_made ? "accepted" : "refused");
  if (!is_made) return;
  std::string story = "seed " + std::to_string(seed) + ", " + document.table(0).info().id;
  ASSERT_THAT(untruths_in(document), IsEmpty()) << story;
  for (const Table& table : document.tables)
    ASSERT_TRUE(std::ranges::none_of(table.plan->board.pieces, &Piece::crowded)) << "crowded: " << story;
  ASSERT_TRUE(!document.event.is_alike || mixes_at(document).size() == 1)
      << "unlike: " << story << testing::PrintToString(mixes_at(document));
  checked.add_features_of(document.table(0));
  checked.add("alike", document.event.is_alike);

  Chance chance(seed, "later");
  HandWork work;
  error_message_of<ChoiceError>([&] {
    const Plan table = opened_table(document, 0);
    const Action edit = random_hand_edit(table, chance);
    const Plan edited = apply_action(table, edit);
    work.follow(edit, table, edited);
    document = with_plan(document, edited, true);
  });
  const Action change = random_set_up_change(document.table(0), chance);
  std::vector<std::string> losses;
  Document changed;
  const bool is_done = error_message_of<ChoiceError>([&] { changed = with_set_up(document, change, losses); }).empty();
  checked.add(is_done ? "accepted" : "refused");
  checked.add("change of set-up", is_done);
  if (!is_done) return;
  story += ", " + action_text(change);
  ASSERT_THAT(untruths_in(changed), IsEmpty()) << story;
  if (changed.event.is_alike) {
    Document unedited = changed;
    std::erase_if(unedited.tables, [](const Table& table) { return table.is_edited; });
    ASSERT_EQ(mixes_at(unedited).size(), 1U) << "unlike: " << story;
  }
  ASSERT_THAT(work.follow(change, document.table(0), changed.table(0)), IsEmpty()) << "gone unlisted: " << story;
}

void check_events(Seed first, Seed count) {
  Checked checked;
  for (Seed seed = first; seed < first + count; ++seed) check_event(seed, checked);
  checked.expect_enough_of(count);
}

TEST(Mixtures, OfFeaturesInAPlanKeepEveryStatement) { check_plans(0, seeds(70), 8); }
TEST(Mixtures, OfFeaturesAtAnEventKeepEveryStatement) { check_events(0, seeds(21)); }
TEST(ManyMixtures, OfFeaturesInAPlanKeepEveryStatement) { check_plans(100, seeds(560), 12); }
TEST(ManyMixtures, OfFeaturesAtAnEventKeepEveryStatement) { check_events(100, seeds(140)); }

}  // namespace
}  // namespace terrain::test
