#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "core/board/board.h"
#include "core/board/grid.h"

/// For the source files of core/io alone, as nlohmann/json is slow to compile.
namespace terrain {

using JsonOut = nlohmann::ordered_json;

/// An empty object with room for so many members. One that outgrows its room copies all that is in it.
JsonOut json_object(std::size_t members);
/// A whole number is written without ".0".
JsonOut json_number(double value);
JsonOut json_points(std::span<const Point> points);
JsonOut json_table(TableSize table);

/// Adds `objectives`, where the board has any, measured from `corner`.
void add_objectives(JsonOut& out, const Board& board, Point corner = {});

std::string on_one_line(const JsonOut& value);
/// Indented, but with each list of points and each small record on one line.
std::string indented(const JsonOut& value);

}  // namespace terrain
