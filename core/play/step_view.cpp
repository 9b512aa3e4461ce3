#include "core/play/step_view.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/play/edits/descriptions.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

void show_roll_table(StepView& view, const RollTable& table, const Plan& plan, const StepKey& key) {
  view.die_sides = table.dice.sides;
  // Only the total is kept, so the players' own dice are shown as any that give it.
  view.faces = seeded_faces(table.dice, Chance(plan.dice_seed(), key, plan.rerolls_of(key)));
  if (table.dice.roll_of(view.faces) != view.roll) view.faces = table.dice.faces_for(view.roll);
  for (const TableRow& row : table.rows) {
    if (view.roll >= row.lowest && view.roll <= row.highest) view.lit_row = view.rows.size();
    const TerrainKind* kind = plan.rules().find_kind(row.result);
    view.rows.push_back(
        {row.lowest == row.highest ? std::to_string(row.lowest) : fmt::format("{}–{}", row.lowest, row.highest),
         row.label, kind != nullptr && !kind->loose ? worth_text(*kind, plan.board, plan.rules()) : ""});
  }
}

/// The cards that have been turned since the last deal.
std::vector<Card> cards_seen(const Plan& plan, const LogEntry& last) {
  std::vector<Card> seen;
  for (const Shared<LogEntry>& entry : plan.log) {
    const std::optional<Card> card = entry->card;
    if (!last.table.empty() && (entry->table != last.table || entry->key.topic() != last.key.topic())) continue;
    if (entry->type == LogEntry::Type::Deal) seen.clear();
    if (entry->type == LogEntry::Type::Card && card) seen.push_back(*card);
  }
  return seen;
}

void show_deck(StepView& view, const Deck& deck, const std::vector<Card>& seen) {
  view.shows_deck = !view.card && !view.piece;
  for (const CardGroup& group : deck.groups) {
    if (view.card && deck.group_of(*view.card) == &group) view.lit_row = view.rows.size();
    const std::ptrdiff_t left =
        std::ssize(group.cards) - std::ranges::count_if(seen, [&](Card card) { return deck.group_of(card) == &group; });
    view.rows.push_back({group.name, group.label, fmt::format("{} left", std::max<std::ptrdiff_t>(0, left))});
  }
}

/// A row for each square card that is face up.
void show_tiles(StepView& view, const Plan& plan, const LogEntry& last) {
  for (const CardOnBoard& card : plan.cards()) {
    const bool is_last = last.type == LogEntry::Type::Card && last.square == card.square;
    if (is_last) view.lit_row = view.rows.size();
    if (is_last) view.tile = card.tile;
    view.rows.push_back({plan.board.grid.name_of(card.square), card.tile ? card.tile->name : "Face down", ""});
  }
  view.shows_deck = last.type == LogEntry::Type::Deal || last.key.empty();
  if (view.shows_deck) view.tile = Tile{};
}

/// A long table shows only the rows round the one that came up.
void keep_rows_near_lit(StepView& view) {
  constexpr std::size_t kMostRows = 12;
  if (view.rows.size() <= kMostRows || view.tile || (view.die_sides == 0 && !view.card && !view.shows_deck)) return;
  const std::size_t first =
      std::min(std::max(view.lit_row.value_or(0), kMostRows / 2) - (kMostRows / 2), view.rows.size() - kMostRows);
  view.rows.erase(view.rows.begin(), view.rows.begin() + static_cast<std::ptrdiff_t>(first));
  view.rows.resize(kMostRows);
  if (view.lit_row) *view.lit_row -= first;
}

/// The last card or roll. Before the first, and once players have settled the balance that a stage has waited for, it
/// is what the next prompt will need, as if that were a step with no result yet.
LogEntry entry_to_show(const Plan& plan) {
  const auto last = std::ranges::find_if(plan.log.rbegin(), plan.log.rend(), [](const Shared<LogEntry>& entry) {
    return entry->type != LogEntry::Type::Edit;
  });
  const bool has_begun = last != plan.log.rend();
  if (has_begun && last == plan.log.rbegin() && !plan.kept) return **last;
  const std::optional<Prompt> next = next_prompt(plan);
  if (has_begun && (!next || !follows_balancing(plan, next->key) || follows_balancing(plan, (*last)->key)))
    return **last;
  LogEntry entry;
  if (!next) return entry;
  entry.title = title_of(*next, plan.board.grid);
  entry.outcome =
      has_begun ? "The terrain is laid." : "Press Space for each card and roll, and the table fills as you go.";
  entry.table = next->table();
  if (std::holds_alternative<SpinArrow>(next->ask)) entry.type = LogEntry::Type::Spin;
  return entry;
}

void show_deck_drawn_from(StepView& view, const Plan& plan, const LogEntry& entry) {
  const bool is_bottom = entry.square ? counts_for(Half::Bottom, *entry.square, plan.board.grid)
                                      : entry.key == StepKey("deal", Half::Bottom);
  const Deck deck =
      entry.table.empty() ? plan.deck(is_bottom ? Half::Bottom : Half::Top) : plan.rules().deck(entry.table);
  if (!deck.groups.empty()) show_deck(view, deck, cards_seen(plan, entry));
}

}  // namespace

StepView step_view(const Plan& plan) {
  const LogEntry entry = entry_to_show(plan);
  StepView view;
  view.title = title_of(entry, plan.board.grid);
  view.subject = view.title;
  if (entry.square && plan.board.grid.has_named_squares()) view.subject = entry.square->name();
  if (entry.square && plan.board.grid.has_sectors())
    view.subject = fmt::format("Sector {}", plan.board.grid.name_of(*entry.square));
  view.outcome = entry.outcome;
  view.card = entry.card;
  view.roll = entry.roll;
  view.spins = entry.type == LogEntry::Type::Spin;
  view.hand = plan.hand();
  view.ground = plan.board.ground;
  if (const RollTable* table = plan.rules().find_table(entry.table)) {
    show_roll_table(view, *table, plan, entry.key);
  } else if (!view.spins) {
    if (const Piece* piece = entry.key.empty() ? nullptr : plan.board.made_by(entry.key)) view.piece = *piece;
    if (entry.type == LogEntry::Type::Place && !view.piece) return view;
    if (plan.board.grid.has_sectors()) {
      show_tiles(view, plan, entry);
    } else {
      show_deck_drawn_from(view, plan, entry);
    }
  }
  keep_rows_near_lit(view);
  return view;
}

StepView deck_view(const Plan& plan) {
  const Deck deck = plan.deck();
  StepView view;
  view.hand = plan.hand();
  view.outcome = fmt::format("{} left, {} discarded.",
                             counted(deck.cards().size() - std::min(deck.cards().size(), view.hand.size()), "card"),
                             view.hand.size());
  if (!view.hand.empty()) view.card = view.hand.back();
  show_deck(view, deck, view.hand);
  return view;
}

std::optional<LegalGround> legal_ground(const Plan& placed, const StepKey& key) {
  constexpr double kSpots = 2400;
  const SpotTest is_legal = placed.legal_spots(key);
  if (!is_legal) return std::nullopt;
  const TableSize table = placed.board.land;
  const Inches spacing = std::sqrt(table.width * table.height / kSpots);
  LegalGround ground{static_cast<int>(table.width / spacing), static_cast<int>(table.height / spacing), {}};
  for (int row = 0; row < ground.rows; ++row) {
    for (int column = 0; column < ground.columns; ++column) {
      ground.is_legal.push_back(
          is_legal({table.width * (column + 0.5) / ground.columns, table.height * (row + 0.5) / ground.rows}));
    }
  }
  return ground;
}

}  // namespace terrain
