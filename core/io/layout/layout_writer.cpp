#include "core/io/layout/layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/io/reports/reports.h"
#include "core/placement/placer/outline.h"

namespace terrain {
namespace {

class LayoutWriter {
 public:
  explicit LayoutWriter(const Plan& plan) : plan_(plan) {}

  /// Without `names_kind`, a piece takes its picture's kind in whichever rule set reads it.
  void add(const Piece& piece, bool names_kind) {
    const ByHand edits = piece.edits();
    const PieceType& type = plan_.rules().type(piece.type);
    Piece plain = piece;
    set_size(plain, Shape::Box, {piece.width, piece.depth});
    const auto coincide = [](Point one, Point other) { return distance(one, other) < 0.03; };
    const bool is_plain = type.shape == Shape::Box && std::ranges::equal(*plain.outline, *piece.outline, coincide);
    const Point centre = piece.centre - plan_.board.table().corner();
    const std::string kind = names_kind ? piece.kind : "";
    const int value = names_kind ? piece.value : 0;
    add_row({csv_text(piece.name), edits.listed_kind ? cell_of(*edits.listed_kind) : kind,
             std::to_string(edits.listed_kind ? edits.listed_value : value), length(centre.x), length(centre.y),
             fmt::format("{:g}", piece.turn), length(piece.width), length(piece.depth)},
            {length(piece.traits.height), type.picture(), piece.blocks_sight ? "yes" : "no",
             std::to_string(piece.look_seed), is_plain ? "" : points(*piece.outline, piece.centre)});
  }

  void add(const Route& route) {
    const Point start = route.points->front() - plan_.board.table().corner();
    add_row({csv_text(capitalised(route.kind->id)), route.kind->id, "0", length(start.x), length(start.y), "0",
             length(route.width), ""},
            {"", "", "", "", points(*route.points, route.points->front())});
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static std::string cell_of(const std::string& word) {
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos && !word.starts_with('-')
               ? word
               : csv_text(word);
  }

  [[nodiscard]] std::string length(Inches inches) const {
    return fmt::format("{:g}", rounded(inches * plan_.board.unit.per_inch));
  }

  [[nodiscard]] std::string points(const Polyline& line, Point from) const {
    const auto pair = [&](Point point) {
      const Point place = rounded((point - from) * plan_.board.unit.per_inch) + Point{};
      return fmt::format("({:g} {:g})", place.x, place.y);
    };
    return joined_text(mapped(line, pair), " ");
  }

  void add_row(std::vector<std::string> cells, const std::vector<std::string>& further) {
    if (!unit_.empty()) cells.push_back(unit_);
    cells.insert(cells.end(), further.begin(), further.end());
    const TableSize table = plan_.board.table_size();
    const bool is_first = std::exchange(is_empty_, false);
    cells.push_back(is_first ? length(table.width) + "x" + length(table.height) : "");
    cells.push_back(is_first ? plan_.board.ground : "");
    text_ += fmt::format("{}\r\n", fmt::join(cells, ","));
  }

  const Plan& plan_;
  std::string unit_ = plan_.board.unit == Unit{} ? "" : std::string(trimmed(plan_.board.unit.sign));
  std::string text_ =
      fmt::format("name,kind,value,x,y,angle,width,depth{},height,picture,blocks-sight,look,outline,table,ground\r\n",
                  unit_.empty() ? "" : ",unit");
  bool is_empty_ = true;
};

}  // namespace

std::string layout_csv(const Plan& plan) {
  LayoutWriter writer(plan);
  for (const Piece& piece : plan.board.pieces) writer.add(piece, true);
  for (const Route& route : plan.info().is_blank() ? plan.board.routes : std::vector<Route>()) writer.add(route);
  return writer.text();
}

std::string layout_csv(const Plan& plan, const std::vector<Piece>& pieces) {
  LayoutWriter writer(plan);
  for (const Piece& piece : pieces)
    writer.add(piece, piece.kind != plan.rules().kind_of(plan.rules().type(piece.type)).id);
  return writer.text();
}

}  // namespace terrain
