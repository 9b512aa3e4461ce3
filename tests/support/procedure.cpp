#include "tests/support/procedure.h"

#include <algorithm>

#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

Plan answering(Plan plan, const Answer& answer) {
  answer_prompt(plan, value_or_fail(next_prompt(plan)), answer);
  return plan;
}

}  // namespace

Plan rolling(const Plan& plan, int roll) {
  Answer answer;
  answer.roll = roll;
  return answering(plan, answer);
}

Plan drawing(const Plan& plan, std::string_view card) {
  Answer answer;
  answer.card = value_or_fail(parse_card(card));
  return answering(plan, answer);
}

Plan turning_up(const Plan& plan, const std::string& tile) { return answering(plan, Answer::by_hand(tile)); }

Plan stepped_to(Plan plan, std::string_view key) {
  for (std::optional<Prompt> next = next_prompt(plan); next && !next->key.text().starts_with(key);
       next = next_prompt(plan))
    plan = answer_from_seed(std::move(plan), *next);
  return plan;
}

std::vector<std::string> offer_ids(const Plan& plan) {
  const Prompt next = value_or_fail(next_prompt(plan));
  std::vector<std::string> ids;
  for (const Offer& offer : std::get<Choose>(next.ask).offers) ids.push_back(offer.id);
  return ids;
}

std::vector<Piece> pieces_of(const Plan& plan, std::string_view kind) {
  std::vector<Piece> pieces = plan.board.pieces;
  std::erase_if(pieces, [kind](const Piece& piece) { return piece.kind != kind; });
  return pieces;
}

std::vector<std::string> faults_of(const Plan& plan) {
  std::vector<std::string> faults = layout_faults(plan.board);
  for (const Piece& piece : plan.board.pieces) {
    if (piece.crowded) faults.push_back(piece.name + " is crowded");
  }
  return faults;
}

Inches across(const Piece& piece) {
  Inches longest = 0;
  for (const Point a : *piece.outline) {
    for (const Point b : *piece.outline) longest = std::max(longest, distance(a, b));
  }
  return longest;
}

void Tally::add(std::string_view result) {
  ++counts_[std::string(result)];
  ++total_;
}

std::vector<std::string> Tally::strays_from(const std::map<std::string, double>& weights) const {
  if (total_ == 0) return {"nothing was counted"};
  double whole = 0;
  for (const auto& [result, weight] : weights) whole += weight;
  std::map<std::string, int> all = counts_;
  for (const auto& [result, weight] : weights) all.emplace(result, 0);
  std::vector<std::string> strays;
  for (const auto& [result, count] : all) {
    const double chance = weights.contains(result) ? weights.at(result) / whole : 0;
    if (std::abs(count - (chance * total_)) > 4 * std::sqrt(total_ * chance * (1 - chance))) {
      strays.push_back(result + " came " + std::to_string(count) + " times in " + std::to_string(total_));
    }
  }
  return strays;
}

}  // namespace terrain::test
