@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(18) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(19) var<storage, read> point_: array<vec4u>;
@group(0) @binding(20) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(21) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(22) var<storage, read> compression_: array<u32>;
@group(0) @binding(23) var<storage, read_write> state_: array<atomic<i32>>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[11u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		var v9 = vec2u(0u, 0u);
		var v10 = 0u;
		var v11 = 0u;
		var v12 = 0u;
		var v13 = 0u;
		var v14 = 4284592614u;
		var v15 = 4284592614u;
		var v16 = 4284592614u;
		var v17 = 2137108966u;
		var v18 = 2137108966u;
		var v19 = 2137108966u;
		if (v6 < v8) {
			let v20 = signature_[10u].x;
			let v21 = signature_[9u].x;
			let v22 = signature_[10u].z;
			let v23 = signature_[9u].z;
			let v24 = (bitcast<f32>(signature_[0u].z) * 5e+02f);
			let v25 = (v24 * v24);
			let v26 = signature_[11u].x;
			var v27 = vec2u(0u, 0u);
			var v28 = 0u;
			var v29 = 0u;
			var v30 = 0u;
			var v31 = v6;
			var v32 = 0f;
			var v33 = (-3e+38f);
			var v34 = (-3e+38f);
			var v35 = (-3e+38f);
			var v36 = 3e+38f;
			var v37 = 3e+38f;
			var v38 = 3e+38f;
			var v39 = vec2u();
			var v40 = u32();
			var v41 = u32();
			var v42 = f32();
			var v43 = f32();
			var v44 = f32();
			var v45 = f32();
			var v46 = f32();
			var v47 = f32();
			var v48 = f32();
			var v49 = u32();
			loop {
				let v50 = v27;
				let v51 = v28;
				let v52 = v29;
				let v53 = v30;
				let v54 = v31;
				let v55 = v32;
				let v56 = v33;
				let v57 = v34;
				let v58 = v35;
				let v59 = v36;
				let v60 = v37;
				let v61 = v38;
				let v62 = v20 + v54;
				let v63 = motion_[v62];
				let v64 = bitcast<f32>(v63.x);
				let v65 = bitcast<f32>(v63.y);
				let v66 = bitcast<f32>(v63.z);
				let v67 = ((v63.w >> 24u) & 15u);
				let v68 = ((1u << v67) | v51);
				let v69 = v21 + v67 * 6u;
				var v70 = v50;
				var v71 = v52;
				var v72 = v53;
				var v73 = v55;
				var v74 = v56;
				var v75 = v57;
				var v76 = v58;
				var v77 = v59;
				var v78 = v60;
				var v79 = v61;
				if (materials_[v69 + 4u].x != 0u) {
					let v80 = v22 + v54;
					let v81 = grain_[v80];
					let v82 = v23 + v54;
					let v83 = point_[v82];
					let v84 = bitcast<f32>(v83.x);
					let v85 = bitcast<f32>(v83.y);
					let v86 = bitcast<f32>(v83.z);
					var v87 = v66;
					var v88 = v65;
					var v89 = v64;
					if ((v81.w & 16711680u) == 0u) {
						let v90 = (((v64 * v64) + (v65 * v65)) + (v66 * v66));
						var v91 = v64;
						var v92 = v65;
						var v93 = v66;
						if (v90 > v25) {
							let v94 = (v24 * inverseSqrt(v90));
							v91 = (v64 * v94);
							v92 = (v65 * v94);
							v93 = (v66 * v94);
						}
						v87 = v93;
						v88 = v92;
						v89 = v91;
					}
					let v95 = v26 * 4u + v54;
					let v96 = compression_[v95];
					v70 = wide_add(v50, wide_from_float((min(max(bitcast<f32>(v96), 0f), 1e+03f) * 16777216f)));
					v71 = (v52 + 1u);
					v72 = (v53 + u32((v81.w > 16777215u)));
					v73 = max(((v87 * v87) + ((v88 * v88) + (v89 * v89))), v55);
					v74 = max(v86, v56);
					v75 = max(v85, v57);
					v76 = max(v84, v58);
					v77 = min(v86, v59);
					v78 = min(v85, v60);
					v79 = min(v84, v61);
				}
				let v97 = (v54 + v1);
				if (v97 >= v8) {
					v39 = v70;
					v40 = v71;
					v41 = v72;
					v42 = v73;
					v43 = v74;
					v44 = v75;
					v45 = v76;
					v46 = v77;
					v47 = v78;
					v48 = v79;
					v49 = v68;
					break;
				}
				else {
					v27 = v70;
					v28 = v68;
					v29 = v71;
					v30 = v72;
					v31 = v97;
					v32 = v73;
					v33 = v74;
					v34 = v75;
					v35 = v76;
					v36 = v77;
					v37 = v78;
					v38 = v79;
					continue;
				}
			}
			v9 = v39;
			v10 = v49;
			v11 = v40;
			v12 = v41;
			v13 = bitcast<u32>(sqrt(v42));
			v14 = bitcast<u32>(v43);
			v15 = bitcast<u32>(v44);
			v16 = bitcast<u32>(v45);
			v17 = bitcast<u32>(v46);
			v18 = bitcast<u32>(v47);
			v19 = bitcast<u32>(v48);
		}
		atomicOr(&state_[v7 * 4u + 55u], i32(v10));
		let v98 = u32(atomicAdd(&state_[v7 * 4u + 50u], i32(v9.x)));
		let v99 = (u32((v98 > (v9.x ^ 4294967295u))) + vec2u(v9.y >> 0u, 0u).x);
		if (v99 != 0u) {
			atomicAdd(&state_[v7 * 4u + 51u], i32(v99));
		}
		if (v11 != 0u) {
			atomicAdd(&state_[v7 * 4u + 52u], i32(v11));
			atomicAdd(&state_[v7 * 4u + 53u], i32(v12));
			let v100 = select(v13, (v13 ^ 2147483647u), (i32(v13) < i32(0u)));
			atomicMax(&state_[v7 * 4u + 63u], i32(v100));
			atomicMin(&state_[v7 * 4u + 56u], i32(select(v19, (v19 ^ 2147483647u), (i32(v19) < i32(0u)))));
			atomicMin(&state_[v7 * 4u + 57u], i32(select(v18, (v18 ^ 2147483647u), (i32(v18) < i32(0u)))));
			atomicMin(&state_[v7 * 4u + 58u], i32(select(v17, (v17 ^ 2147483647u), (i32(v17) < i32(0u)))));
			atomicMax(&state_[v7 * 4u + 59u], i32(select(v16, (v16 ^ 2147483647u), (i32(v16) < i32(0u)))));
			atomicMax(&state_[v7 * 4u + 60u], i32(select(v15, (v15 ^ 2147483647u), (i32(v15) < i32(0u)))));
			atomicMax(&state_[v7 * 4u + 61u], i32(select(v14, (v14 ^ 2147483647u), (i32(v14) < i32(0u)))));
			atomicMax(&state_[v7 * 4u + 62u], i32(v100));
		}
	}
}
