#include "core/rule_sets/terrain_cards/waters.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/placement/routes_and_shore/route_sketch.h"
#include "core/rule_sets/terrain_cards/terrain_cards.h"
#include "core/rules/catalogue.h"

namespace terrain::terrain_cards {
namespace {

constexpr Inches kRiverWidth = 4;
constexpr RouteStyle kStreamStyle{7, {0.5, 1}, {9, 34}, 0.7, 3};
constexpr RouteStyle kRiverStyle{7, {0.4, 0.8}, {18, 40}, 1, 3};

/// A stream card. Unturned, its stream runs from left to right.
struct Stream {
  std::string number;
  Point middle;
  bool runs_down = false;
  bool on_flank = false;
};

/// A bend's two arms, each one inch long.
struct Bend {
  Point across;
  Point down;

  [[nodiscard]] std::string name() const {
    return fmt::format("{}-{}", down.y < 0 ? "north" : "south", across.x < 0 ? "west" : "east");
  }
};

constexpr std::array<Bend, 4> kBends{{{{1, 0}, {0, -1}}, {{1, 0}, {0, 1}}, {{-1, 0}, {0, 1}}, {{-1, 0}, {0, -1}}}};

class WaterRules {
 public:
  explicit WaterRules(TableSize table) : table_(table.box()) {}

  [[nodiscard]] Watercourse straight(const Stream& stream, std::string_view kind = kStream) const {
    const Point way = stream.runs_down ? Point{0, 1} : Point{1, 0};
    return {kind, {edge_from(stream.middle, way * -1), edge_from(stream.middle, way)}};
  }

  [[nodiscard]] std::vector<Waters> both(const Stream& a, const Stream& b) const {
    std::vector<Waters> all;
    if (a.runs_down != b.runs_down) all = {tee(a, b), tee(b, a)};
    for (const Bend& bend : kBends) {
      add_bend(all, a, b, bend);
      add_bend(all, b, a, bend);
    }
    for (const Bend& one : kBends) {
      for (const Bend& other : kBends) {
        if (!curve_apart(b.middle - a.middle, one, other)) continue;
        all.push_back({fmt::format("apart/{}/{}", one.name(), other.name()),
                       fmt::format(") ( shape: {} bends {}, {} {}", a.number, one.name(), b.number, other.name()),
                       {bent(a, one), bent(b, other)}});
      }
    }
    return all;
  }

  [[nodiscard]] std::vector<Waters> river(const Stream& a, const Stream& b) const {
    if (a.runs_down != b.runs_down) return {meeting(a.runs_down ? a : b, a.runs_down ? b : a)};
    const auto only = [this](std::string_view rule, const Stream& stream) {
      return Waters{fmt::format("{}/{}", rule, stream.number),
                    fmt::format("{}: make sector {} the river", rule, stream.number),
                    {straight(stream, kRiver)}};
    };
    if (a.runs_down ? a.middle.x == b.middle.x : a.middle.y == b.middle.y)
      return {{"RS1", "RS1: make them one river", {straight(a, kRiver)}}};
    if (!a.runs_down) return {only("RS2", a), only("RS2", b)};
    if (a.on_flank != b.on_flank) return {only("RS3", a.on_flank ? a : b)};
    return {only("RS4", a), only("RS4", b)};
  }

 private:
  [[nodiscard]] Point edge_from(Point place, Point way) const {
    return table_.nearest(place + way * (table_.width() + table_.height()));
  }

  [[nodiscard]] Watercourse bent(const Stream& stream, const Bend& bend) const {
    return {kStream, {edge_from(stream.middle, bend.across), stream.middle, edge_from(stream.middle, bend.down)}};
  }

  /// From the end that is further from `junction`, as far as that.
  [[nodiscard]] Watercourse from_far_edge(const Stream& stream, Point junction) const {
    return {kStream,
            {std::ranges::max(straight(stream).corners, {}, [junction](Point end) { return distance(end, junction); }),
             junction}};
  }

  static Point junction_of(const Stream& a, const Stream& b) {
    return a.runs_down ? Point{a.middle.x, b.middle.y} : Point{b.middle.x, a.middle.y};
  }

  /// The stream that ends keeps the part that its own card lies on.
  [[nodiscard]] Waters tee(const Stream& through, const Stream& ending) const {
    const Point junction = junction_of(through, ending);
    const Watercourse branch = junction == ending.middle
                                   ? from_far_edge(ending, junction)
                                   : Watercourse{kStream, {edge_from(junction, ending.middle - junction), junction}};
    return {"T/" + ending.number,
            fmt::format("T shape: stream {} ends at stream {}", ending.number, through.number),
            {straight(through), branch}};
  }

  [[nodiscard]] Waters meeting(const Stream& down, const Stream& across) const {
    const Point junction = junction_of(down, across);
    if (down.on_flank)
      return {"RS5", "RS5: the river runs down the flank", {straight(down, kRiver), from_far_edge(across, junction)}};
    return {"RS6", "RS6: the river joins the short edges", {straight(across, kRiver), from_far_edge(down, junction)}};
  }

  /// Adds the shape that one straight and one bend make, if the rules allow it.
  void add_bend(std::vector<Waters>& all, const Stream& kept, const Stream& bending, const Bend& bend) const {
    const Point along = kept.runs_down ? bend.down : bend.across;
    const Point aside = kept.runs_down ? bend.across : bend.down;
    const Point to_kept = kept.middle - bending.middle;
    const auto add = [&](std::string_view id, std::string_view sign, std::vector<Watercourse> courses) {
      all.push_back({fmt::format("{}/{}/{}", id, bending.number, bend.name()),
                     fmt::format("{} shape: stream {} bends {}", sign, bending.number, bend.name()),
                     std::move(courses)});
    };
    if (const Inches offset = dot(to_kept, aside); offset > 0) {
      add("h", "h",
          {straight(kept),
           {kStream, {edge_from(bending.middle, along), bending.middle, bending.middle + aside * offset}}});
    } else if (offset < 0) {
      add("away", "| (", {straight(kept), bent(bending, bend)});
    } else if (dot(to_kept, along) > 0) {
      add("L", "L", {bent(bending, bend)});
    }
  }

  /// `step` leads from the first bend to the second. Back to back on one axis, the two can never meet.
  static bool curve_apart(Point step, const Bend& one, const Bend& other) {
    return (dot(one.across, step) < 0 && dot(other.across, step) > 0) ||
           (dot(one.down, step) < 0 && dot(other.down, step) > 0);
  }

  Box table_;
};

}  // namespace

std::vector<Waters> possible_waters(const Plan& plan, const std::vector<Sector>& sectors) {
  const Board& board = plan.board;
  std::vector<Stream> streams;
  for (const Sector& sector : sectors) {
    if (sector.is_stream())
      streams.push_back({board.grid.name_of(sector.square), board.box_of(sector.square).centre(),
                         sector.facing % 180 != 0, is_flank(sector.square, board.grid)});
  }
  const WaterRules rules(board.land);
  if (streams.size() > 1 && plan.option("two-streams") == "both") return rules.both(streams[0], streams[1]);
  if (streams.size() > 1 && plan.option("two-streams") == "river") return rules.river(streams[0], streams[1]);
  std::vector<Waters> all = mapped(streams, [&rules](const Stream& stream) {
    return Waters{"one/" + stream.number, "Keep the stream in sector " + stream.number, {rules.straight(stream)}};
  });
  const auto is_like_first = [&all](const Waters& each) { return each.courses == all.front().courses; };
  if (std::ranges::all_of(all, is_like_first)) {
    for (Waters& each : all) each.label = "Lay the stream";
  }
  const auto mill = std::ranges::find_if(sectors, &Sector::is_mill);
  if (!all.empty() || mill == sectors.end() || plan.is_answered(feature_key(mill->square))) return all;
  const Stream race{"", board.box_of(mill->square).centre(), true, false};
  return {{"mill", "Add a stream for the watermill", {rules.straight(race)}}, {"dry", "Leave the watermill dry", {}}};
}

void add_watercourse(Board& board, const Watercourse& course, Chance& chance) {
  const RouteStyle& style = course.kind == kRiver ? kRiverStyle : kStreamStyle;
  Route& route = board.add_route(route_kind(course.kind),
                                 sketch_route({{course.corners}}, style, board.land, chance).front(), water_key());
  if (route.is(kRiver)) route.width = kRiverWidth;
}

void lay_waters(Plan& plan, const Waters& waters) {
  Board& board = plan.board;
  Chance chance = plan.chance(water_key(), "line");
  for (Watercourse course : waters.courses) {
    // The first course sways, so one that ends on it must find it.
    if (board.land.box().grown(-1).contains(course.corners.back()))
      course.corners.back() = nearest_on_line(*board.routes.back().points, course.corners.back());
    add_watercourse(board, course, chance);
  }
}

}  // namespace terrain::terrain_cards
