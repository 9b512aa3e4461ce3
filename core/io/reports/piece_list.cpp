#include "core/io/reports/reports.h"

#include <fmt/format.h>

namespace terrain {

std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

std::string pieces_csv(const Board& board) {
  std::string text = "name,kind,value,x,y,angle,width,depth\r\n";
  for (const Piece& piece : board.pieces) {
    text += fmt::format("{},{},{},{:g},{:g},{:g},{:g},{:g}\r\n", csv_text(piece.name), piece.kind, piece.value,
                        piece.centre.x, piece.centre.y, piece.turn, piece.width, piece.depth);
  }
  return text;
}

}  // namespace terrain
