#include "app/window/board/scene.h"

#include <algorithm>

#include "app/render/ground/route_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/window/animation/durations.h"
#include "app/window/kit/tr.h"
#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/pieces/square_placement.h"

namespace terrain {
namespace {

constexpr double kGhostOpacity = 0.72;
constexpr double kLeavingOpacity = 0.28;
/// What moves less than this only makes way.
constexpr Inches kLeastArrow = 1;

/// Dropping from above: large and faint at first, with a small bounce at the end.
SpriteTransform landing(double progress) {
  if (progress >= 1) return {};
  return {.scale = 1 + (0.7 * (1 - eased_out(progress))) - (0.07 * std::sin(radians(180 * progress * progress))),
          .opacity = std::min(1.0, progress * 2.5)};
}

void add_routes(Scene& scene, const Reveal& reveal, double time) {
  const double progress = reveal.routes.progress(time);
  if (progress >= 1) return;
  Scene::Growth& growth = scene.growth.emplace();
  if (has_new_coast(reveal.before->plan.board, *scene.board)) growth.tide = progress;
  for (const Route& route : scene.board->routes) {
    if (is_among(route, reveal.before->plan.board.routes)) {
      growth.kept.push_back(route);
    } else if (progress > 0) {
      growth.begun.push_back(start_of(route, progress * (2 - progress)));
    }
  }
}

void add_pieces(Scene& scene, const Reveal& reveal, double time) {
  const Board& old_board = reveal.before->plan.board;
  const double progress = reveal.landing.progress(time);
  for (const Piece& piece : old_board.pieces) {
    if (progress < 1 && counterpart(piece, *scene.board) == nullptr)
      scene.pieces.push_back({&piece, {.opacity = 1 - eased_out(progress)}});
  }
  double delay = 0;
  for (const Piece& piece : in_painting_order(*scene.board)) {
    const Piece* was = counterpart(piece, old_board);
    if (was == nullptr) {
      scene.pieces.push_back({&piece, landing(reveal.landing.later(delay).progress(time))});
      delay += durations::kBetweenLandings;
    } else if (progress <= 0) {
      scene.pieces.push_back({was, {}});
    } else {
      const double left = 1 - eased_out(progress);
      const SpriteTransform gliding{.shift = (was->centre - piece.centre) * left,
                                    .turn = turn_between(piece.turn, was->turn) * left};
      scene.pieces.push_back({&piece, gliding});
    }
  }
  const double crossing_progress =
      std::min(progress, Span{reveal.routes.end() - durations::kLanding, durations::kLanding}.progress(time));
  for (const Crossing& crossing : scene.board->crossings) {
    scene.crossings.push_back(
        {&crossing, is_among(crossing, old_board.crossings) ? SpriteTransform{} : landing(crossing_progress)});
  }
}

void add_lettering(Scene& scene, const Reveal& reveal, double time) {
  const double arrived =
      Span{reveal.landing.start + (reveal.landing.length / 2), reveal.landing.length / 2}.progress(time);
  for (const Label& label : reveal.after->labels) {
    const bool was_there = std::ranges::any_of(reveal.before->labels, [&label](const Label& old) {
      return old.name == label.name && old.value == label.value && old.cover == label.cover &&
             old.square == label.square && old.piece == label.piece &&
             (label.square || label.piece || old.box.touches(label.box));
    });
    scene.labels.push_back({&label, {.opacity = was_there ? 1 : arrived}});
  }
}

/// A flip is a squeeze to nothing and back, with the face showing from halfway.
void add_card(Scene& scene, const CardOnBoard& card, double flipped, SpriteTransform transform) {
  if (flipped < 1) {
    transform.squeeze = std::abs(std::cos(radians(180 * flipped)));
    transform.scale = 1 + (0.12 * std::sin(radians(180 * flipped)));
  }
  const bool shows_face = flipped >= 0.5;
  scene.cards.push_back(
      {card.square, shows_face ? card.face : std::nullopt, shows_face && card.tile ? &*card.tile : nullptr, transform});
}

/// A square card glides from where it lay, and turns from how it lay.
SpriteTransform shuffling(const CardOnBoard& card, const Reveal& reveal, double time) {
  const double left = 1 - eased_out(reveal.shuffle.progress(time));
  const Board& board = reveal.after->plan.board;
  SpriteTransform transform;
  for (const CardOnBoard& was : reveal.before->cards) {
    if (!card.tile || !was.tile || was.tile->id != card.tile->id) continue;
    transform.shift = (board.box_of(was.square).centre() - board.box_of(card.square).centre()) * left;
    transform.turn = turn_between(card.tile->facing, was.tile->facing) * left;
  }
  return transform;
}

void add_rule_breakers(Scene& scene, const Snapshot& state) {
  for (const BrokenRule& broken : state.broken_rules) {
    if (const Piece* piece = state.plan.board.find(broken.id)) scene.rule_breakers.push_back(piece);
  }
}

void add_cards(Scene& scene, const Reveal& reveal, double time, Point deck) {
  const LogEntry step = reveal.step.value_or(LogEntry{});
  const auto is_turned = [&step](Square square) { return step.type == LogEntry::Type::Card && step.square == square; };
  const auto flipped = [&](Square square) { return is_turned(square) ? reveal.flip.progress(time) : 1; };
  for (const CardOnBoard& card : reveal.before->cards) {
    const double gone = reveal.card_fade.progress(time);
    if (gone >= 1 || is_among(card.square, reveal.after->cards, &CardOnBoard::square)) continue;
    add_card(scene, card, flipped(card.square), {.opacity = 1 - gone});
    if (is_turned(card.square) && flipped(card.square) >= 0.5) scene.cards.back().face = step.card;
  }
  double delay = 0;
  for (const CardOnBoard& card : reveal.after->cards) {
    const double slid = reveal.slide.length > 0 ? reveal.slide.later(delay).progress(time) : 1;
    const double left = 1 - eased_out(slid);
    const SpriteTransform sliding{.shift = (deck - scene.board->box_of(card.square).centre()) * left,
                                  .scale = 1 - (0.4 * left),
                                  .turn = 50 * left * (1 - left),
                                  .opacity = slid > 0 ? 1.0 : 0.0};
    add_card(scene, card, flipped(card.square), reveal.shuffle.length > 0 ? shuffling(card, reveal, time) : sliding);
    delay += durations::kBetweenCards;
  }
}

double grid_wholeness_of(const Snapshot& state) { return state.status.next ? 1 : 0; }

QString tag_for(Square square, const Board& present, const Board& result) {
  const auto comes_from = [square](const Board& board, const Board& other) {
    return std::ranges::any_of(board.pieces_in(square), [&](const Piece* piece) {
      return counterpart(*piece, other) != nullptr && counterpart(*piece, other)->square() != square;
    });
  };
  if (result.is_empty(square)) return comes_from(present, result) ? tr("From here") : tr("Remove");
  if (comes_from(result, present)) return present.is_empty(square) ? tr("To here") : tr("Swap");
  return result.pieces_in(square).size() > present.pieces_in(square).size() ? tr("Add") : tr("Replace");
}

bool is_newcomer(const Piece& piece, const Board& before) {
  const Piece* was = counterpart(piece, before);
  return was == nullptr || was->square() != piece.square();
}

/// True for a piece that is moved or resized on purpose, and does not just make way.
bool is_adjusted(const Piece& piece, const Board& before) {
  const Piece* was = counterpart(piece, before);
  return was != nullptr && piece.edits().is_posed && was->outline != piece.outline;
}

void add_previewed_pieces(Scene& scene, const Board& present) {
  const Board& result = *scene.board;
  for (const Piece& piece : present.pieces) {
    const std::optional<Square> square = piece.square();
    if (square ? result.is_empty(*square) : result.find(piece.id) == nullptr)
      scene.pieces.push_back({&piece, {.opacity = kLeavingOpacity}});
  }
  for (const Piece& piece : in_painting_order(result)) {
    const Piece* was = counterpart(piece, present);
    const bool is_moved = was != nullptr && piece.kind != kScatter && !piece.house() && !piece.hill() &&
                          distance(was->centre, piece.centre) >= kLeastArrow;
    const bool is_new = is_newcomer(piece, present);
    const bool is_changed = is_adjusted(piece, present) || (is_moved && !is_new);
    if (is_moved) scene.arrows.emplace_back(was->centre, piece.centre);
    if (is_moved && !is_new) scene.pieces.insert(scene.pieces.begin(), {was, {.opacity = kLeavingOpacity}});
    scene.pieces.push_back({&piece, {.opacity = is_new || is_changed ? kGhostOpacity : 1}});
    if (is_changed || (is_new && !piece.square() && !piece.house())) scene.ghosts.push_back(&piece);
  }
}

void add_previewed_routes(Scene& scene, const Board& present, const Plan& result) {
  const auto middle_of = [](const Route& route) {
    return place_along(*route.points, line_length(*route.points) / 2).at;
  };
  bool is_relaid = false;
  for (const Route& route : present.routes) {
    const Route* now = find_in(result.board.routes, route.kind, &Route::kind);
    if (now == nullptr || is_among(route.points, result.board.routes, &Route::points)) continue;
    scene.traces.push_back(*route.points);
    const Point to = nearest_on_line(*now->points, middle_of(route));
    if (!std::exchange(is_relaid, true) && distance(to, middle_of(route)) >= kLeastArrow)
      scene.arrows.emplace_back(middle_of(route), to);
  }
  // A preview does not give away the roll for a crossing that a new piece may call for.
  for (const Crossing& crossing : (is_relaid ? result.board : present).crossings)
    scene.crossings.push_back({&crossing, {}});
  for (const Crossing& crossing : result.board.crossings) {
    const Answer* answer = result.answer(crossing.key);
    if (answer == nullptr || answer->source != Answer::Source::Hand || is_among(crossing, present.crossings)) continue;
    if (!is_relaid) scene.crossings.push_back({&crossing, {}});
    Polyline& outline = scene.traces.emplace_back(outline_of(crossing));
    outline.push_back(outline.front());
  }
}

}  // namespace

Scene scene_at(const Reveal& reveal, double time, Point deck) {
  Scene scene;
  scene.board = &reveal.after->plan.board;
  add_routes(scene, reveal, time);
  add_pieces(scene, reveal, time);
  add_lettering(scene, reveal, time);
  add_cards(scene, reveal, time, deck);
  const double finished = Span{reveal.length - durations::kLanding, durations::kLanding}.progress(time);
  scene.grid_wholeness = std::lerp(grid_wholeness_of(*reveal.before), grid_wholeness_of(*reveal.after), finished);
  if (time >= reveal.length) add_rule_breakers(scene, *reveal.after);
  if (reveal.before->plan.board.wind != scene.board->wind) scene.wind_settled = reveal.die.progress(time);
  return scene;
}

Scene scene_of(const Snapshot& present, const Snapshot& result) {
  Scene scene;
  scene.board = &result.plan.board;
  scene.grid_wholeness = grid_wholeness_of(present);
  for (const Crossing& crossing : scene.board->crossings) scene.crossings.push_back({&crossing, {}});
  for (const Piece& piece : in_painting_order(*scene.board)) {
    const bool is_new = counterpart(piece, present.plan.board) == nullptr;
    scene.pieces.push_back({&piece, {.opacity = is_new ? kGhostOpacity : 1}});
    if (is_new && result.plan.log.size() <= present.plan.log.size() + 1) scene.ghosts.push_back(&piece);
  }
  for (const Label& label : result.labels) scene.labels.push_back({&label, {}});
  // A choice that turns or swaps cards takes none away until it is made.
  const bool moves_cards = result.plan.board == present.plan.board;
  for (const CardOnBoard& card : present.cards) {
    const CardOnBoard* kept = find_in(result.cards, card.square, &CardOnBoard::square);
    if (kept != nullptr || moves_cards)
      add_card(scene, kept != nullptr ? *kept : card, 1, {.opacity = moves_cards ? 1 : kLeavingOpacity * 2});
  }
  add_rule_breakers(scene, result);
  return scene;
}

Scene scene_of(const Snapshot& present, const Preview& preview) {
  const Board& board = present.plan.board;
  Scene scene;
  scene.board = &preview.result.plan.board;
  scene.lit = preview.lit;
  add_previewed_routes(scene, board, preview.result.plan);
  add_previewed_pieces(scene, board);
  for (const Objective& objective : scene.board->objectives) {
    const Objective* was = find_in(board.objectives, objective.name, &Objective::name);
    if (was != nullptr && !is_among(objective, board.objectives)) scene.arrows.emplace_back(was->at, objective.at);
  }
  // Crossings and objectives keep their labels, unless the preview shows them elsewhere.
  const bool is_relabelled = !scene.traces.empty() || scene.board->objectives != board.objectives;
  for (const Label& label : preview.result.labels) {
    if (label.square || label.piece || is_relabelled) scene.labels.push_back({&label, {}});
  }
  for (const Label& label : present.labels) {
    const auto covers = [&label](const Scene::Shown<Label>& shown) { return shown.thing->box.touches(label.box); };
    if (!is_relabelled && !label.square && !label.piece && std::ranges::none_of(scene.labels, covers))
      scene.labels.push_back({&label, {}});
  }
  for (const CardOnBoard& card : preview.result.cards) add_card(scene, card, 1, {});
  for (const Square square : board.grid.squares()) {
    if (contents_of(board, square) != contents_of(*scene.board, square))
      scene.proposals.push_back({square, tag_for(square, board, *scene.board)});
  }
  return scene;
}

void lift_in(Scene& scene, const std::vector<Id>& ids, Point shift) {
  if (ids.empty()) return;
  const auto is_lifted = [&ids](const Piece* piece) { return is_among(piece->id, ids); };
  std::erase_if(scene.pieces, [&](const Scene::Shown<Piece>& shown) { return is_lifted(shown.thing); });
  for (const Piece& piece : in_painting_order(*scene.board)) {
    if (!is_lifted(&piece)) continue;
    // A piece scores in its square, so the squares show while it is carried.
    if (piece.square()) scene.grid_wholeness = 1;
    scene.pieces.push_back({&piece, {.shift = shift, .opacity = 0.9}});
    std::erase_if(scene.labels, [&piece](const Scene::Shown<Label>& shown) {
      return piece.square() && !piece.is_placed() ? shown.thing->square == piece.square()
                                                  : shown.thing->piece == piece.id;
    });
  }
  std::erase_if(scene.ghosts, is_lifted);
  std::erase_if(scene.rule_breakers, is_lifted);
}

void reshape_in(Scene& scene, const Reshaping& reshaping) {
  for (Scene::Shown<Piece>& shown : scene.pieces) {
    if (shown.thing->id != reshaping.piece) continue;
    // A picture turns about the middle of its bounds.
    const Point middle = bounds(*shown.thing->outline).centre() - shown.thing->centre;
    shown.transform = {.shift = turned(middle, reshaping.turn) * reshaping.factor - middle + reshaping.shift,
                       .scale = reshaping.factor,
                       .turn = reshaping.turn,
                       .opacity = 0.9};
  }
}

void outline_changes(Scene& scene, const Board& before) {
  for (const Piece& piece : scene.board->pieces) {
    if (is_newcomer(piece, before) && !piece.house()) scene.ghosts.push_back(&piece);
  }
}

void swap_labels(Scene& scene, const std::vector<Label>& labels) {
  for (Scene::Shown<Label>& shown : scene.labels) {
    const Label old = *shown.thing;
    Inches least = std::numeric_limits<Inches>::max();
    for (const Label& label : labels) {
      const Inches away = distance(label.box.centre(), old.box.centre());
      if (label.name != old.name || label.square != old.square || label.piece != old.piece || away >= least) continue;
      least = away;
      shown.thing = &label;
    }
  }
}

}  // namespace terrain
