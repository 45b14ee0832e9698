#nullable enable
using System;
using System.Numerics;

namespace Flipbook
{
    /// <summary>
    /// Turns a JSON number into the nearest double. Mono's <c>double.Parse</c> can miss that by one bit, and a
    /// condition would then hold in one runtime and not in another.
    /// </summary>
    internal static class JsonNumber
    {
        /// <summary>No double needs more digits to tell it from its neighbours.</summary>
        private const int MostDigits = 800;
        private const int MantissaBits = 52, LowestBinaryExponent = -1074;

        /// <summary>Gives an infinity for a number that is too large. The text must follow JSON's grammar.</summary>
        public static double Parse(Span<byte> text)
        {
            bool isNegative = text[0] == '-';
            int exponentAt = text.IndexOfAny((byte)'e', (byte)'E');
            Span<byte> digits = text[(isNegative ? 1 : 0)..(exponentAt < 0 ? text.Length : exponentAt)];
            int pointAt = digits.IndexOf((byte)'.');
            long exponent = exponentAt < 0 ? 0 : ReadExponent(text[(exponentAt + 1)..]);
            exponent -= pointAt < 0 ? 0 : digits.Length - pointAt - 1;

            double size =
                digits.Length <= 15 && Math.Abs(exponent) <= 22
                    ? ParseShort(digits, (int)exponent)
                    : ParseLong(digits, exponent);
            // The reference runtime reads -0 as an integer, which has no sign.
            bool isInteger = exponentAt < 0 && pointAt < 0;
            return isNegative && !(isInteger && size == 0) ? -size : size;
        }

        private static long ReadExponent(Span<byte> text)
        {
            long size = 0;
            foreach (byte digit in text)
                size = digit < '0' ? size : Math.Min(size * 10 + (digit - '0'), int.MaxValue);
            return text[0] == '-' ? -size : size;
        }

        /// <summary>
        /// A double holds both the digits and the power of ten exactly, so only the last step rounds.
        /// </summary>
        private static double ParseShort(Span<byte> digits, int exponent)
        {
            double whole = 0, power = 1;
            foreach (byte digit in digits)
                whole = digit == '.' ? whole : whole * 10 + (digit - '0');
            for (int left = Math.Abs(exponent); left > 0; left--)
                power *= 10;
            return exponent < 0 ? whole / power : whole * power;
        }

        private static double ParseLong(Span<byte> digits, long exponent)
        {
            BigInteger whole = 0;
            int kept = 0;
            bool hasMore = false;
            foreach (byte digit in digits)
            {
                if (digit == '.' || (digit == '0' && kept == 0))
                    continue;
                if (kept < MostDigits)
                    (whole, kept) = (whole * 10 + (digit - '0'), kept + 1);
                else
                    (exponent, hasMore) = (exponent + 1, hasMore || digit != '0');
            }
            if (kept == 0 || kept + exponent < -330)
                return 0;
            if (kept + exponent > 310)
                return double.PositiveInfinity;

            // One more digit stands for all that were left out.
            whole = whole * 10 + (hasMore ? 1 : 0);
            BigInteger power = BigInteger.Pow(10, (int)Math.Abs(--exponent));
            return exponent < 0 ? Divide(whole, power) : Divide(whole * power, 1);
        }

        private static double Divide(BigInteger top, BigInteger bottom)
        {
            // Start just below the binary exponent, and raise it until the quotient fits a mantissa.
            int guess = (int)(BigInteger.Log(top, 2) - BigInteger.Log(bottom, 2)) - MantissaBits - 2;
            int exponent = Math.Max(guess, LowestBinaryExponent);
            top <<= Math.Max(-exponent, 0);
            bottom <<= Math.Max(exponent, 0);
            for (; top >= bottom << (MantissaBits + 1); exponent++)
                bottom <<= 1;

            long mantissa = (long)BigInteger.DivRem(top, bottom, out BigInteger rest);
            int pastHalf = (rest * 2).CompareTo(bottom);
            if (pastHalf > 0 || (pastHalf == 0 && mantissa % 2 == 1))
                mantissa++;
            // The mantissa's leading 1 carries into the exponent, which is how a double stores it.
            ulong bits = ((ulong)(exponent - LowestBinaryExponent) << MantissaBits) + (ulong)mantissa;
            return bits >> MantissaBits >= 0x7FF ? double.PositiveInfinity : BitConverter.Int64BitsToDouble((long)bits);
        }
    }
}
