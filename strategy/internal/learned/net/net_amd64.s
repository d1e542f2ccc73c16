#include "go_asm.h"
#include "textflag.h"

// A block of the wide layer is sixteen short vectors, or eight long ones. These do something with each.
#define WIDE_Y(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7); \
	DO(256, Y8); DO(288, Y9); DO(320, Y10); DO(352, Y11); DO(384, Y12); DO(416, Y13); DO(448, Y14); DO(480, Y15)
#define WIDE_Z(DO) DO(0, Z0); DO(64, Z1); DO(128, Z2); DO(192, Z3); DO(256, Z4); DO(320, Z5); DO(384, Z6); DO(448, Z7)
#define LOAD(at, sum) VMOVUPS at(SI)(BX*1), sum
#define ADD(at, sum) VPADDW at(AX), sum, sum
#define STORE(at, sum) VMOVUPS sum, at(DI)(BX*1)

// ADD_ROWS works through the layer in blocks of 512 bytes. BX is the block's offset.
#define ADD_ROWS(BLOCK) \
	MOVQ    Net_Rows(DX), DX         \
	XORQ    BX, BX                   \
block:                               \
	BLOCK(LOAD)                      \
	XORQ    CX, CX                   \
	JMP     more                     \
row:                                 \
	MOVWQZX (R8)(CX*2), AX           \
	IMUL3Q  $(const_Width*2), AX, AX \
	ADDQ    DX, AX                   \
	BLOCK(ADD)                       \
	INCQ    CX                       \
more:                                \
	CMPQ    CX, R9                   \
	JB      row                      \
	BLOCK(STORE)                     \
	ADDQ    $512, DX                 \
	ADDQ    $512, BX                 \
	CMPQ    BX, $(const_Width*2)     \
	JB      block                    \
	VZEROUPPER

// func addRowsAVX2(n *Net, sum, base *Row, inputs []uint16)
TEXT ·addRowsAVX2(SB), NOSPLIT, $0-48
	MOVQ n+0(FP), DX
	MOVQ sum+8(FP), DI
	MOVQ base+16(FP), SI
	MOVQ inputs_base+24(FP), R8
	MOVQ inputs_len+32(FP), R9
	ADD_ROWS(WIDE_Y)
	RET

// func addRowsAVX512(n *Net, sum, base *Row, inputs []uint16)
TEXT ·addRowsAVX512(SB), NOSPLIT, $0-48
	MOVQ n+0(FP), DX
	MOVQ sum+8(FP), DI
	MOVQ base+16(FP), SI
	MOVQ inputs_base+24(FP), R8
	MOVQ inputs_len+32(FP), R9
	ADD_ROWS(WIDE_Z)
	RET

// A block of the narrow layer is 32 units: four short vectors, or two long ones. The long ones are
// summed twice over, for the even and the odd pairs, so that no addition waits for the one before.
#define NARROW_Y(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3)
#define BIAS(at, sum) VMOVUPS (Net_MixBias+at)(SI)(BX*1), sum
#define MIX_Y(at, sum) VPMADDWD at(AX), Y8, Y9; VPADDD Y9, sum, sum
#define MIX_Z(at, sum) VPMADDWD at(AX), Z8, Z9; VPADDD Z9, sum, sum
#define NEXT_PAIR ADDQ $(const_Narrow*4), AX
#define PAIR_Z(at, low, high) VPBROADCASTD at(SP)(CX*1), Z8; MIX_Z(0, low); MIX_Z(64, high); NEXT_PAIR
#define SCALE(at, sum, zero) VPMAXSD zero, sum, sum; VPSRAD $const_scaleBits, sum, sum; VMOVUPS sum, (Layers_Narrow+at)(DI)(BX*1)
#define SCALE_Y(at, sum) SCALE(at, sum, Y15)

// RECTIFY copies the wide layer to the stack, without its negative parts.
#define RECTIFY(part, zero, bytes) \
	VPXOR   Y15, Y15, Y15                     \
	XORQ    CX, CX                            \
rectify:                                      \
	VPMAXSW Layers_Wide(DI)(CX*1), zero, part \
	VMOVUPS part, (SP)(CX*1)                  \
	ADDQ    $bytes, CX                        \
	CMPQ    CX, $(const_Width*2)              \
	JB      rectify

// The frames hold a wide layer of up to 1,024 units.

// LIVE shifts into DX a bit for each of eight pairs that is not zero.
#define LIVE(at) VMOVUPS at(R8), Y8; VPCMPGTD Y15, Y8, Y8; VMOVMSKPS Y8, AX; SHLQ $8, DX; ORQ AX, DX

// Most pairs are zero, and with short vectors it pays to pass over them. They come in groups of 64, each
// with its values at R8 and its weights at R9.
//
// func mixAVX2(n *Net, l *Layers)
TEXT ·mixAVX2(SB), 0, $2048-16
	MOVQ n+0(FP), SI
	MOVQ l+8(FP), DI
	RECTIFY(Y0, Y15, 32)
	XORQ BX, BX

block:
	NARROW_Y(BIAS)
	MOVQ SP, R8
	LEAQ Net_Mix(SI)(BX*1), R9
	MOVQ $(const_Width/128), R10

group:
	LIVE(224); LIVE(192); LIVE(160); LIVE(128); LIVE(96); LIVE(64); LIVE(32); LIVE(0)
	JZ next

pair:
	TZCNTQ       DX, CX
	VPBROADCASTD (R8)(CX*4), Y8
	IMUL3Q       $(const_Narrow*4), CX, AX
	ADDQ         R9, AX
	NARROW_Y(MIX_Y)
	LEAQ         -1(DX), CX
	ANDQ         CX, DX
	JNZ          pair

next:
	ADDQ $256, R8
	ADDQ $(64*const_Narrow*4), R9
	DECQ R10
	JNZ  group
	NARROW_Y(SCALE_Y)
	ADDQ $128, BX
	CMPQ BX, $(const_Narrow*4)
	JB   block
	VZEROUPPER
	RET

// func mixAVX512(n *Net, l *Layers)
TEXT ·mixAVX512(SB), 0, $2048-16
	MOVQ n+0(FP), SI
	MOVQ l+8(FP), DI
	RECTIFY(Z0, Z15, 64)
	XORQ BX, BX

block:
	BIAS(0, Z0)
	BIAS(64, Z1)
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	LEAQ  Net_Mix(SI)(BX*1), AX
	XORQ  CX, CX

pairs:
	PAIR_Z(0, Z0, Z1)
	PAIR_Z(4, Z2, Z3)
	PAIR_Z(8, Z0, Z1)
	PAIR_Z(12, Z2, Z3)
	ADDQ   $16, CX
	CMPQ   CX, $(const_Width*2)
	JB     pairs
	VPADDD Z2, Z0, Z0
	VPADDD Z3, Z1, Z1
	SCALE(0, Z0, Z15)
	SCALE(64, Z1, Z15)
	ADDQ   $128, BX
	CMPQ   BX, $(const_Narrow*4)
	JB     block
	VZEROUPPER
	RET
