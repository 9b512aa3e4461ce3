#include "core/play/revision.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>
#include "core/base/errors.h"
#include "core/play/edit.h"
#include "core/play/mirroring.h"
#include "core/play/own_dice.h"
#include "core/steps/deal_half.h"

namespace terrain {
namespace {

using Keys = std::set<std::string, std::less<>>;

bool is_chance(const LogEntry& entry) {
  using enum LogEntry::Step;
  return entry.step == Roll || entry.step == Card || entry.step == Spin;
}

/// Takes steps out of a plan, and has them asked again.
class Revision {
 public:
  explicit Revision(const Plan& before) : before_(before), system_(system_of(before)), edit_(before) {}

  [[nodiscard]] bool is_empty() const { return withdrawn_.empty(); }
  Plan& plan() { return edit_.plan; }

  /// These are rolled afresh. A choice is made the same way, at a new spot.
  void reroll(const Keys& keys) {
    for (const std::string& key : withdraw(keys)) {
      ++plan().rerolls[key];
      fresh_.insert(key);
    }
  }

  /// These get the answers that they had, if they are asked again. Returns those that were free to go.
  std::vector<std::string> withdraw(const Keys& keys) {
    std::vector<std::string> taken;
    for (const std::string& key : keys) {
      if (plan().is_answered(key) && !holds_locked(key)) taken.push_back(key);
    }
    for (std::size_t index = plan().log.size(); index-- > 0;) {
      const LogEntry& entry = *plan().log[index];
      if (entry.step != LogEntry::Step::Edit && std::ranges::count(taken, entry.key) > 0)
        system_.withdraw(plan(), index);
    }
    for (const std::string& key : taken) plan().answers.erase(key);
    withdrawn_.insert(taken.begin(), taken.end());
    return taken;
  }

  void reroll_square(Square square, bool with_card) {
    const Board& board = before_.board;
    if (board.locked_squares.contains(square)) return;
    const std::string card = system_.card_key(before_, square);
    if (board.grid.sectors) {
      const std::vector<std::string> following = system_.dependents(before_, card);
      if (following.empty() || holds_locked(following.back(), false)) return;
      withdraw({following.begin(), following.end() - 1});
      reroll({card, following.back()});
      deals_.insert("deal");
      return;
    }
    Keys keys;
    for (const auto& [key, answer] : before_.answers) {
      const bool is_crossing = std::ranges::count(board.crossings, key, &Crossing::key) > 0;
      if (square_of_key(key) == square && !is_crossing && (with_card || key != card)) keys.insert(key);
    }
    reroll(keys);
    std::erase_if(plan().board.pieces, [&](const Piece& piece) { return board.home_of(piece) == square; });
    if (with_card) deals_.insert(2 * square.row < board.grid.rows ? "deal/top" : "deal/bottom");
  }

  void reroll_pieces(const std::function<bool(const Piece&)>& is_meant) {
    Keys keys;
    for (Piece& piece : plan().board.pieces) {
      if (is_meant(piece) && !piece.locked && !piece.key.empty()) keys.insert(piece.key);
      // The rest of a batch is held in place for as long as it takes.
      if (system_.lays_in_batches() && !is_meant(piece)) piece.locked = true;
    }
    reroll(keys);
  }

  void reroll_routes() {
    Keys keys;
    for (const std::string& kind : system_.about().routes) {
      const std::vector<std::string> own =
          before_.board.is_locked(kind) ? std::vector<std::string>() : system_.route_keys(before_, kind);
      if (own.empty()) continue;
      keys.insert(own.begin(), own.end());
      std::erase_if(plan().board.routes, [&kind](const Route& route) { return route.kind == kind; });
      plan().facts.erase(kind);
      ++plan().rerolls[kind + "/place"];
    }
    reroll(keys);
  }

  /// Rolls for other squares wait, where they would come before this key's prompt. Taking a piece away can raise some.
  void bring_forward(const std::string& key) {
    while (!open_prompt(plan(), key)) {
      const std::optional<Prompt> first = next_prompt(plan());
      if (!first || !first->square || first->reveals_card() || plan().is_answered(first->key)) return;
      plan().answers[first->key] = Answer::by_hand("");
      waiting_.insert(first->key);
    }
  }

  /// Gives the old answers where they are asked for, and then whatever else the program may answer.
  Plan finished_as(const std::string& note, std::optional<Square> square) {
    for (const std::string& deal : deals_) ++plan().rerolls[deal];
    edit_.followed();
    while (answer_one()) continue;
    for (const std::string& key : waiting_) plan().answers.erase(key);
    restore_untouched();
    edit_.followed();
    return edit_.logged("revision", square, note);
  }

 private:
  [[nodiscard]] bool holds_locked(const std::string& key, bool spares_batches = true) const {
    const Board& board = before_.board;
    const auto is_held = [&key](const auto& thing) { return thing.locked && thing.key == key; };
    if (spares_batches && system_.lays_in_batches()) return false;
    return std::ranges::any_of(board.pieces, is_held) || std::ranges::any_of(board.routes, is_held) ||
           board.is_locked(key);
  }

  bool answer_one() {
    for (const Prompt& prompt : pending(plan())) {
      const Answer* old = before_.answer(prompt.key);
      const bool is_fresh = fresh_.contains(prompt.key);
      if (old != nullptr && withdrawn_.contains(prompt.key) && fits(*old, prompt) &&
          (!is_fresh || prompt.choice() != nullptr)) {
        Answer answer = *old;
        if (is_fresh) answer.spot.reset();
        plan() = system_.answer(std::move(plan()), prompt, std::move(answer));
        return true;
      }
      // What comes next may be waiting for this, and would otherwise lose its old answer.
      if (!is_for_players(plan(), prompt) && (withdrawn_.contains(prompt.key) || !next_prompt(before_))) {
        plan() = answer_from_seed(std::move(plan()), prompt);
        return true;
      }
    }
    return false;
  }

  /// A step that has come out as it did before leaves its piece or route where the players had it.
  void restore_untouched() {
    Board& board = plan().board;
    const auto stands = [this](const std::string& key) {
      return withdrawn_.contains(key) && !fresh_.contains(key) && plan().is_answered(key) &&
             plan().result(key) == before_.result(key);
    };
    for (Piece& piece : board.pieces) {
      const Piece* same = before_.board.find(piece.id);
      if (system_.lays_in_batches()) piece.locked = piece.locked && same != nullptr && same->locked;
      const auto old = std::ranges::find_if(before_.board.pieces, [&](const Piece& each) {
        return each.key == piece.key && each.type == piece.type && each.look_seed == piece.look_seed;
      });
      if (piece.square || !stands(piece.key) || old == before_.board.pieces.end()) continue;
      const Id id = piece.id;
      piece = *old;
      piece.id = id;
    }
    for (Route& route : board.routes) {
      const auto old = std::ranges::find(before_.board.routes, route.key, &Route::key);
      if (!stands(route.key) || std::ranges::count(before_.board.routes, route.key, &Route::key) != 1) continue;
      route.points = old->points;
      route.bends = old->bends;
    }
  }

  const Plan& before_;
  const System& system_;
  Edit edit_;
  Keys withdrawn_;
  Keys fresh_;
  Keys deals_;
  Keys waiting_;
};

void open_for_correction(Revision& revision, const Plan& plan, const std::string& key) {
  const auto entry = std::ranges::find_if(
      plan.log, [&](const Shared<LogEntry>& each) { return each->key == key && is_correctable(plan, *each); });
  if (entry == plan.log.end()) throw ChoiceError("That is not a card or a roll that can be corrected.");
  if (const std::optional<Square> square = (*entry)->square; square && plan.board.locked_squares.contains(*square))
    throw ChoiceError(fmt::format("{} is locked. Unlock it first.", square->name()));
  std::vector<std::string> keys = system_of(plan).dependents(plan, key);
  keys.push_back(key);
  revision.withdraw({keys.begin(), keys.end()});
  revision.bring_forward(key);
  if (!open_prompt(revision.plan(), key))
    throw ChoiceError("That cannot be corrected now. Answer the question that is open, or unlock what it placed.");
}

bool has_trapped_piece(const Board& board) {
  return std::ranges::any_of(board.pieces,
                             [&board](const Piece& piece) { return piece.crowded && board.is_locked(piece); });
}

/// Routes that no roll decides are laid another way, and so are any that run over a locked piece.
Plan with_routes_relaid(const Plan& rolled, const Plan& before) {
  constexpr int kAttempts = 12;
  const System& system = system_of(rolled);
  Edit edit(rolled);
  for (int attempt = 0; attempt < kAttempts && (attempt == 0 || has_trapped_piece(edit.plan.board)); ++attempt) {
    for (const std::string& kind : system.about().routes) {
      const bool is_due = attempt > 0 || system.route_keys(before, kind).empty();
      if (is_due && !rolled.board.is_locked(kind)) lay_another_way(edit.plan, kind);
    }
    edit.followed();
  }
  return edit.plan.board == rolled.board ? rolled : edit.logged("route", std::nullopt, "Routes laid another way");
}

Plan unless_unchanged(Plan result, const Plan& before, std::string_view reason) {
  if (result.board == before.board && result.rerolls == before.rerolls) throw ChoiceError(std::string(reason));
  return result;
}

constexpr std::string_view kNothingToReroll = "There is nothing here to reroll: it is locked, or was not rolled.";

}  // namespace

bool is_correctable(const Plan& plan, const LogEntry& entry) {
  const Answer* answer = plan.answer(entry.key);
  const bool is_overruled =
      entry.square && is_decided_by_hand(plan, *entry.square) && (entry.card || entry.step == LogEntry::Step::Card);
  return is_chance(entry) && answer != nullptr && answer->source != Answer::Source::Hand && !is_overruled;
}

Prompt prompt_to_correct(const Plan& plan, const std::string& key) {
  Revision revision(plan);
  open_for_correction(revision, plan, key);
  return open_prompt(revision.plan(), key).value_or(Prompt{});
}

Plan corrected(const Plan& plan, const std::string& key, const Answer& answer) {
  Revision revision(plan);
  open_for_correction(revision, plan, key);
  revision.plan() = answer_with_own_dice(revision.plan(), key, answer);
  const LogEntry entry = *revision.plan().log.back();
  return revision.finished_as(entry.card && entry.roll == 0 ? "Corrected the card" : "Corrected an entry",
                              entry.square);
}

Plan rerolled_square(const Plan& plan, Square square) {
  if (!plan.board.grid.holds(square)) throw ChoiceError("That square is not on the board.");
  Revision revision(plan);
  revision.reroll_square(square, false);
  if (revision.is_empty()) {
    throw ChoiceError(
        plan.board.locked_squares.contains(square) || plan.board.grid.sectors
            ? std::string(kNothingToReroll)
            : fmt::format("{} has no dice to roll again. Reroll its half to deal new cards.", square.name()));
  }
  return revision.finished_as("Rerolled", square);
}

Plan rerolled_piece(const Plan& plan, Id id) {
  const Piece* piece = plan.board.find(id);
  if (piece == nullptr || piece->locked) throw ChoiceError(std::string(kNothingToReroll));
  const std::optional<Square> square = plan.board.grid.sectors ? square_of_key(piece->key) : plan.board.home_of(*piece);
  if (square) return rerolled_square(plan, *square);
  Revision revision(plan);
  revision.reroll_pieces([id](const Piece& each) { return each.id == id; });
  if (revision.is_empty()) throw ChoiceError(std::string(kNothingToReroll));
  return revision.finished_as("Rerolled a piece", std::nullopt);
}

Plan rerolled_half(const Plan& plan, Half half) {
  Revision revision(plan);
  for (const Square square : squares_of(half, plan.board.grid)) revision.reroll_square(square, true);
  if (plan.board.grid.columns == 0)
    revision.reroll_pieces([&](const Piece& piece) { return counts_for(half, piece, plan.board); });
  if (revision.is_empty()) throw ChoiceError(std::string(kNothingToReroll));
  return revision.finished_as(fmt::format("Rerolled the {} half", name_of(half)), std::nullopt);
}

Plan rerolled_routes(const Plan& plan) {
  Revision revision(plan);
  revision.reroll_routes();
  const Plan rolled = revision.is_empty() ? plan : revision.finished_as("Rerolled the routes", std::nullopt);
  return unless_unchanged(with_routes_relaid(rolled, plan), plan, kNothingToReroll);
}

Plan rerolled_whole(const Plan& plan) {
  Revision revision(plan);
  for (const Square square : plan.board.grid.squares()) revision.reroll_square(square, true);
  revision.reroll_routes();
  if (plan.board.grid.columns == 0) {
    Keys rolls;
    for (const Shared<LogEntry>& entry : plan.log) {
      if (entry->step == LogEntry::Step::Roll || entry->step == LogEntry::Step::Spin) rolls.insert(entry->key);
    }
    for (const Route& route : plan.board.routes) rolls.insert(route.key);
    revision.reroll(rolls);
    revision.reroll_pieces([](const Piece& /*piece*/) { return true; });
  }
  if (revision.is_empty()) throw ChoiceError(std::string(kNothingToReroll));
  const Plan rolled = revision.finished_as("Rerolled all that is unlocked", std::nullopt);
  return plan.board.grid.columns == 0 ? rolled : with_routes_relaid(rolled, plan);
}

}  // namespace terrain
