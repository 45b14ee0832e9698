@tool
extends RefCounted
## Turns a decimal number into the nearest [float].
##
## Godot's own conversion is one bit off for some numbers, and gives 0 for the smallest.

## No digit after these can change the result, except by being other than 0.
const _MOST_DIGITS := 800
## Whole numbers of this many digits, and powers of ten up to the next, are exact as floats.
const _EXACT_DIGITS := 15
const _EXACT_POWER := 22
const _DIGITS_IN_INT := 18
const _MANTISSA_BITS := 53
## The lowest bit of the smallest float is worth 2 to this power.
const _LOWEST_BIT := -1074


## The value of [param digits] times ten to the [param exponent]. [constant @GDScript.INF] if that
## is too large.
static func to_float(digits: String, exponent: int) -> float:
	digits = digits.lstrip("0")
	var significant := digits.rstrip("0")
	exponent += digits.length() - significant.length()
	var magnitude := significant.length() + exponent
	if significant.is_empty() or magnitude < -324:
		return 0.0
	if magnitude > 309:
		return INF
	if significant.length() <= _EXACT_DIGITS and absi(exponent) <= _EXACT_POWER:
		var power := 1.0
		for i in absi(exponent):
			power *= 10.0
		return significant.to_int() / power if exponent < 0 else significant.to_int() * power
	if significant.length() <= _DIGITS_IN_INT and exponent < 0 and exponent >= -_EXACT_POWER:
		return _by_long_division(significant.to_int(), -exponent)
	if significant.length() > _MOST_DIGITS:
		significant = significant.left(_MOST_DIGITS) + "1"
	return _by_long_multiplication(significant, magnitude - significant.length())


# Dividing by ten is dividing by 5 and halving. The quotient is worked out to 59 bits or more.
static func _by_long_division(number: int, decimals: int) -> float:
	var divisor := 1
	for i in decimals:
		divisor *= 5
	var power := -decimals
	@warning_ignore("integer_division")
	var whole := number / divisor
	var rest := number % divisor
	while whole < 1 << 58:
		var bits := 10 if whole < 1 << 50 else 4
		@warning_ignore("integer_division")
		whole = (whole << bits) + (rest << bits) / divisor
		rest = (rest << bits) % divisor
		power -= bits
	return _rounded(whole, power, rest > 0)


# Scales the number by a power of two until its whole part has about 59 bits, and rounds that.
static func _by_long_multiplication(text: String, exponent: int) -> float:
	var leading := text.left(_EXACT_DIGITS)
	var logarithm := log(leading.to_int()) + (text.length() - leading.length() + exponent) * log(10)
	var doublings := 58 - floori(logarithm / log(2))
	var digits := PackedByteArray()  # The lowest comes first.
	for i in range(text.length() - 1, -1, -1):
		digits.append(text.unicode_at(i) - 48)
	# Halving is multiplying by 5 and moving the point.
	_multiply(digits, 2 if doublings > 0 else 5, absi(doublings))
	exponent += mini(doublings, 0)

	var whole := 0
	for place in range(digits.size() + exponent - 1, -1, -1):
		whole = whole * 10 + (digits[place - exponent] if place >= exponent else 0)
	var fraction := digits.slice(0, maxi(-exponent, 0))
	return _rounded(whole, -doublings, fraction.count(0) < fraction.size())


static func _multiply(digits: PackedByteArray, base: int, times: int) -> void:
	while times > 0:
		var factor := 1
		while times > 0 and factor < 1 << 55:
			factor *= base
			times -= 1
		var carry := 0
		var place := 0
		while place < digits.size() or carry > 0:
			if place == digits.size():
				digits.append(0)
			carry += digits[place] * factor
			digits[place] = carry % 10
			@warning_ignore("integer_division")
			carry = carry / 10
			place += 1


# The float nearest to `whole` times two to the `power`. A tie goes to the even one.
static func _rounded(whole: int, power: int, has_fraction: bool) -> float:
	var dropped := maxi(String.num_int64(whole, 2).length() - _MANTISSA_BITS, _LOWEST_BIT - power)
	if dropped > 62:
		return 0.0
	var mantissa := whole >> dropped
	var rest := whole - (mantissa << dropped)
	var half := 1 << (dropped - 1)
	if rest > half or (rest == half and (has_fraction or mantissa & 1 == 1)):
		mantissa += 1
	var biased := power + dropped - _LOWEST_BIT
	if biased > 2045:
		return INF
	var bits := (biased << (_MANTISSA_BITS - 1)) + mantissa
	return PackedInt64Array([bits]).to_byte_array().decode_double(0)
