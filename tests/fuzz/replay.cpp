#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "tests/fuzz/accepted.h"

/// Gives each file of a folder to the target. It fails if there are none.
int main(int count, char** values) try {
  int replayed = 0;
  for (const std::filesystem::directory_entry& entry :
       std::filesystem::directory_iterator(count > 1 ? values[1] : "")) {
    std::cerr << entry.path().filename() << '\n';
    std::ifstream file(entry.path(), std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    ++replayed;
  }
  return replayed > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
