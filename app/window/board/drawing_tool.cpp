#include "app/window/board/tool.h"

#include "core/base/limits.h"
#include "core/geometry/curve.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/by_hand/snapping.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

/// A drag leaves a place so often, as it goes round an area or along a route.
constexpr Inches kFreehandStep = 2;

class DrawingTool : public Tool {
 public:
  using Tool::Tool;

  bool hover(Point at, Inches reach) override {
    if (!highlights.drafting) return false;
    is_by_keys_ = false;
    near_ = std::max(reach, kSmallStep / 2);
    if (board().table().grown(kLargeStep).contains(at)) {
      point_at(*highlights.drafting, board().table().nearest(at), reach);
    } else {
      highlights.drafting->cursor.reset();
      show_shape(*highlights.drafting);
    }
    return true;
  }

  bool press(const Target& /*target*/, Point /*at*/) override {
    has_dragged_ = false;
    return highlights.drafting.has_value();
  }

  void drag(const Drag& drag) override {
    if (!highlights.drafting) return;
    Drafting& draft = *highlights.drafting;
    if (!std::exchange(has_dragged_, true)) {
      is_one_stroke_ = draft.course.empty();
      if (draft.cursor && is_one_stroke_) draft.course.push_back(*draft.cursor);
    }
    const bool is_freehand = is_one_stroke_ && (draft.brush.drawn == Drawn::AsArea || !draft.brush.route.empty());
    hover(drag.now, is_freehand ? 0 : drag.reach);
    if (is_freehand && draft.cursor && !draft.course.empty() && draft.course.size() < limits::kCorners &&
        distance(draft.course.back(), *draft.cursor) > kFreehandStep)
      draft.course.push_back(*draft.cursor);
  }

  void drop(const Drag& drag) override {
    // A click that wobbles is still a click.
    if (!highlights.drafting ||
        (is_one_stroke_ && highlights.drafting->course.size() == 1 && length(drag.shift()) < 2 * near_))
      return;
    Drafting& draft = *highlights.drafting;
    add_corner(draft);
    if (is_one_stroke_ && draft.course.size() > (draft.brush.drawn == Drawn::AsArea ? 2U : 1U)) finish(draft, false);
  }

  bool click(const Target& /*target*/) override {
    if (highlights.drafting) add_corner(*highlights.drafting);
    return highlights.drafting.has_value();
  }

  bool press_key(const BoardKey& key) override {
    if (!highlights.drafting) return false;
    Drafting& draft = *highlights.drafting;
    if (key.way) {
      const Point from = draft.cursor.value_or(draft.course.empty() ? selection.last_place() : draft.course.back());
      is_by_keys_ = true;
      near_ = kSmallStep / 2;
      point_at(draft, board().table().nearest(from + (*key.way * (key.moves() ? kLargeStep : kSmallStep))), 0);
    } else if (key.is_enter && (is_by_keys_ || draft.course.empty())) {
      draft.cursor = draft.cursor.value_or(selection.last_place());
      add_corner(draft);
    } else if (key.is_enter) {
      finish(draft, false);
    } else if (key.is_escape && draft.course.empty()) {
      emit requests.drawing_ended();
      return true;
    } else if ((key.is_escape || key.takes_back) && !draft.course.empty()) {
      draft.course.resize(key.is_escape ? 0 : draft.course.size() - 1);
      show_shape(draft);
    } else {
      return false;
    }
    emit requests.hinted(hint({}));
    return true;
  }

  [[nodiscard]] QString hint(const Target& /*target*/) const override {
    if (!highlights.drafting) return "";
    const Drafting& draft = *highlights.drafting;
    if (is_by_keys_)
      return tr(
          "Arrows, Shift+arrows: move · Enter: put a corner here, and again to finish · Backspace: take one back");
    if (draft.course.empty())
      return draft.brush.drawn == Drawn::AsArea
                 ? tr("Click its first corner, or drag right round it · Esc: put the tool down")
                 : tr("Click where it starts, or drag along it · Esc: put the tool down");
    if (closes(draft))
      return draft.brush.drawn == Drawn::AsArea ? tr("Click to close it")
                                                : tr("Click to close it into a yard, with a gate in this side");
    return draft.brush.route.empty() && draft.brush.drawn == Drawn::AsLine
               ? tr("Click the next corner · Double-click or Enter: finish · Click its start: close a yard · Ctrl: no "
                    "snapping")
               : tr("Click the next place · Double-click or Enter: finish · Backspace: take one back");
  }

 private:
  [[nodiscard]] static bool closes(const Drafting& draft) {
    return draft.brush.route.empty() && draft.course.size() > 2 && draft.cursor == draft.course.front();
  }

  void point_at(Drafting& draft, Point at, Inches reach) {
    const Brush& brush = draft.brush;
    Snap snap{at, {}};
    if (!draft.course.empty() && distance(at, draft.course.back()) < near_) {
      snap.at = draft.course.back();
    } else if (brush.route.empty() && draft.course.size() > 2 && distance(at, draft.course.front()) < 1.5 * near_) {
      snap.at = draft.course.front();
    } else if (!brush.route.empty()) {
      snap = snapped_bend(at, brush.width, board(), reach);
    } else if (plan().rules().type(brush.piece.type).shape != Shape::Blob) {
      snap = snapped_corner(at, draft.course, brush.drawn == Drawn::AsLine ? brush.width : 0, board(), plan().rules(),
                            reach);
    }
    draft.cursor = board().table().nearest(snap.at);
    highlights.dragged.guides = std::move(snap.guides);
    show_shape(draft);
  }

  [[nodiscard]] std::optional<Piece> piece_along(const Brush& brush, const Polyline& course, bool is_closed) const {
    if (course.empty()) return std::nullopt;
    const Piece piece = new_piece(plan(), brush.piece, course.front());
    return brush.drawn == Drawn::AsLine ? drawn_along(piece, course, is_closed, brush.width)
                                        : drawn_round(piece, course, plan().rules().type(piece.type));
  }

  void show_shape(Drafting& draft) const {
    Polyline course = draft.course;
    if (draft.cursor) course.push_back(*draft.cursor);
    draft.shape = course;
    if (!draft.brush.route.empty()) {
      if (const std::optional<Route> route =
              route_through(board(), route_kind(draft.brush.route), course, draft.brush.width))
        draft.shape = *route->points;
    } else if (const std::optional<Piece> piece = piece_along(draft.brush, course, closes(draft))) {
      draft.shape = closed(*piece->outline);
    }
  }

  /// The first corner closes the course, and the last finishes it.
  void add_corner(Drafting& draft) {
    if (!draft.cursor) return;
    const bool is_repeat = !draft.course.empty() && draft.cursor == draft.course.back();
    if (closes(draft) || (is_repeat && draft.course.size() > 1) || draft.course.size() == limits::kCorners) {
      finish(draft, closes(draft));
    } else if (!is_repeat) {
      draft.course.push_back(*draft.cursor);
    }
  }

  /// A course that makes nothing, or is refused, stays, to be put right.
  void finish(Drafting& draft, bool is_closed) {
    const Brush brush = draft.brush;
    std::optional<Action> action;
    if (!brush.route.empty()) {
      action = AddRoute{brush.route, draft.course, brush.width};
    } else if (const std::optional<Piece> piece = piece_along(brush, draft.course, is_closed)) {
      action = PlacePieces{PlacePieces::Verb::Add, {*piece}};
    } else {
      emit requests.objected(
          brush.drawn == Drawn::AsLine && !is_closed
              ? tr("A line needs two places.")
              : tr("An outline needs three corners, and may not cross itself. Backspace takes one back."));
      return;
    }
    const Board before = board();
    emit requests.asked(*action);
    if (board() == before || !highlights.drafting) return;
    highlights.drafting->course.clear();
    highlights.drafting->shape.clear();
  }

  /// A place this near to the first or the last is that one.
  Inches near_ = kSmallStep / 2;
  bool is_by_keys_ = false;
  bool has_dragged_ = false;
  /// The drag began the course, and so ends it too.
  bool is_one_stroke_ = false;
};

}  // namespace

std::unique_ptr<Tool> new_drawing_tool(const ToolContext& context) { return std::make_unique<DrawingTool>(context); }

}  // namespace terrain
