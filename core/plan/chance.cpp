#include "core/plan/chance.h"

#include <random>

namespace terrain {
namespace {

/// FNV-1a.
std::uint64_t key_hash(std::string_view key) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char letter : key) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
  return hash;
}

/// SplitMix64's finaliser, so that neighbouring seeds and keys have nothing in common.
std::uint64_t scrambled(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
  return value ^ (value >> 31U);
}

}  // namespace

Seed fresh_seed() {
  constexpr Seed kSixDigits = 1'000'000;
  return std::random_device{}() % kSixDigits;
}

Chance::Chance(Seed seed, std::string_view key, int attempt)
    : engine_(
          scrambled(scrambled(key_hash(key)) + (std::uint64_t{static_cast<std::uint32_t>(attempt)} << 32U) + seed)) {}

int Chance::from(int lowest, int highest) {
  const auto count = static_cast<std::uint32_t>(highest - lowest + 1);
  const std::uint32_t uneven_part = (0U - count) % count;
  std::uint32_t drawn = bits();
  while (drawn < uneven_part) drawn = bits();
  return lowest + static_cast<int>(drawn % count);
}

double Chance::between(double lowest, double highest) {
  constexpr double kAllValues = 4294967296.0;
  return lowest + ((highest - lowest) * (bits() / kAllValues));
}

}  // namespace terrain
