@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(18) var<storage, read> point_: array<vec4u>;
@group(0) @binding(19) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(20) var<storage, read> ranges_: array<vec4u>;
@group(0) @binding(22) var<storage, read_write> probes_: array<atomic<u32>>;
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
		let v7 = (v6 >> 3u);
		let v8 = signature_[10u].z;
		let v9 = (v8 * min(signature_[11u].z, (signature_[12u].z / 3072u)));
		if (v7 < v9) {
			let v10 = signature_[11u].x;
			let v11 = bitcast<f32>(signature_[1u].x);
			let v12 = (v11 * 7f);
			let v13 = signature_[10u].x;
			let v14 = (lane & 7u);
			let v15 = signature_[0u].z;
			let v16 = signature_[9u].x;
			let v17 = bitcast<f32>(signature_[13u].x);
			let v18 = bitcast<f32>(signature_[13u].y);
			let v19 = bitcast<f32>(signature_[13u].z);
			let v20 = bitcast<f32>(signature_[13u].w);
			let v21 = bitcast<f32>(signature_[14u].x);
			let v22 = bitcast<f32>(signature_[14u].y);
			let v23 = bitcast<f32>(signature_[14u].z);
			let v24 = bitcast<f32>(signature_[14u].w);
			let v25 = bitcast<f32>(signature_[15u].x);
			let v26 = signature_[9u].z;
			let v27 = (v11 * 3f);
			let v28 = max((v1 >> 3u), 1u);
			var v29 = v7;
			loop {
				let v30 = v29;
				let v31 = (v30 / v8);
				let v32 = (v30 - (v31 * v8));
				let v33 = v10 + v31 * 36u;
				let v34 = u32(atomicLoad(&probes_[v33 * 4u + 73u]));
				let v35 = bitcast<f32>(v34);
				let v36 = u32(atomicLoad(&probes_[v33 * 4u + 61u]));
				let v37 = bitcast<f32>(v36);
				let v38 = u32(atomicLoad(&probes_[v33 * 4u + 75u]));
				let v39 = bitcast<f32>(v38);
				let v40 = u32(atomicLoad(&probes_[v33 * 4u + 76u]));
				let v41 = bitcast<f32>(v40);
				let v42 = u32(atomicLoad(&probes_[v33 * 4u + 78u]));
				let v43 = bitcast<f32>(v42);
				let v44 = (v12 + v41);
				let v45 = (v12 + v43);
				let v46 = v13 + v32;
				let v47 = ranges_[v46];
				let v48 = select((bitcast<f32>(v47.w) < (v39 - v45)), true, select((bitcast<f32>(v47.y) > (v39 + v45)), true, select((bitcast<f32>(v47.z) < (v35 - v44)), true, (bitcast<f32>(v47.x) > (v35 + v44)))));
				if (!v48) {
					let v49 = u32(atomicLoad(&probes_[v33 * 4u + 97u]));
					let v50 = u32(atomicLoad(&probes_[v33 * 4u + 98u]));
					let v51 = u32(atomicLoad(&probes_[v33 * 4u + 99u]));
					let v52 = u32(atomicLoad(&probes_[v33 * 4u + 100u]));
					let v53 = u32(atomicLoad(&probes_[v33 * 4u + 101u]));
					let v54 = u32(atomicLoad(&probes_[v33 * 4u + 102u]));
					let v55 = u32(atomicLoad(&probes_[v33 * 4u + 103u]));
					let v56 = min(bitcast<f32>(v55), min(bitcast<f32>(v54), min(bitcast<f32>(v53), min(bitcast<f32>(v52), min(bitcast<f32>(v51), min(bitcast<f32>(v50), min(bitcast<f32>(v49), 0f)))))));
					let v57 = u32(atomicLoad(&probes_[v33 * 4u + 104u]));
					let v58 = u32(atomicLoad(&probes_[v33 * 4u + 105u]));
					let v59 = u32(atomicLoad(&probes_[v33 * 4u + 106u]));
					let v60 = u32(atomicLoad(&probes_[v33 * 4u + 107u]));
					let v61 = u32(atomicLoad(&probes_[v33 * 4u + 108u]));
					let v62 = u32(atomicLoad(&probes_[v33 * 4u + 109u]));
					let v63 = u32(atomicLoad(&probes_[v33 * 4u + 110u]));
					let v64 = min(bitcast<f32>(v63), min(bitcast<f32>(v62), min(bitcast<f32>(v61), min(bitcast<f32>(v60), min(bitcast<f32>(v59), min(bitcast<f32>(v58), min(bitcast<f32>(v57), v56)))))));
					let v65 = u32(atomicLoad(&probes_[v33 * 4u + 111u]));
					let v66 = u32(atomicLoad(&probes_[v33 * 4u + 112u]));
					let v67 = min(bitcast<f32>(v66), min(bitcast<f32>(v65), v64));
					let v68 = (v32 << 7u);
					let v69 = (v68 | v14);
					let v70 = (v68 + 128u);
					let v71 = state_[v15];
					if (v69 < min(v70, v71.x)) {
						let v72 = (v44 - v41);
						let v73 = (v72 * v72);
						var v74 = v69;
						loop {
							let v75 = v74;
							let v76 = v16 + v75;
							let v77 = point_[v76];
							let v78 = bitcast<f32>(v77.x);
							let v79 = bitcast<f32>(v77.y);
							let v80 = bitcast<f32>(v77.z);
							let v81 = ((((v17 * v78) + (v18 * v79)) + (v19 * v80)) - v35);
							let v82 = ((((v20 * v78) + (v21 * v79)) + (v22 * v80)) - v37);
							let v83 = ((((v23 * v78) + (v24 * v79)) + (v25 * v80)) - v39);
							let v84 = abs(v81);
							if (!(v84 > v44)) {
								let v85 = abs(v83);
								if (!select((v82 < v67), true, (v85 > v45))) {
									let v86 = max((v84 - v41), 0f);
									let v87 = max((v85 - v43), 0f);
									let v88 = (((v86 * v86) + (v87 * v87)) / v73);
									var v89 = 0f;
									if (!(v88 >= 1f)) {
										let v90 = u32(atomicLoad(&probes_[v33 * 4u + 79u]));
										var v91 = 0f;
										if (!((v88 == 0f) & (v90 != 0u))) {
											let v92 = (v81 / v44);
											let v93 = (v83 / v45);
											let v94 = (abs(v92) >= abs(v93));
											let v95 = select(v93, v92, v94);
											let v96 = abs(v95);
											let v97 = v33 + u32(i32(select(0u, 4u, (v95 < 0f))) >> 2u);
											let v98 = v97 + u32(i32(select(8u, 0u, v94)) >> 2u);
											let v99 = v98 * 4u + u32(min(max((((select(v92, v93, v94) / (v96 + 1e-09f)) * 2f) + 2f), 0f), 3f));
											let v100 = u32(atomicLoad(&probes_[v99 + 81u]));
											v91 = select(0f, (1f - v88), (v96 <= bitcast<f32>(v100)));
										}
										v89 = v91;
									}
									let v101 = v26 + v75;
									let v102 = motion_[v101];
									let v103 = bitcast<f32>(v102.x);
									let v104 = bitcast<f32>(v102.y);
									let v105 = bitcast<f32>(v102.z);
									if (v89 > 0f) {
										let v106 = motion_[v101];
										let v107 = u32(atomicLoad(&probes_[v33 * 4u + 66u]));
										let v108 = ((v106.w >> 24u) & 15u);
										if (((1u << v108) & v107) != 0u) {
											let v109 = (((v77.w >> 16u) ^ v77.w) * 2246822507u);
											let v110 = (((v109 >> 13u) ^ v109) * 3266489909u);
											let v111 = u32(atomicLoad(&probes_[v33 * 4u + 80u]));
											if ((((v110 >> 16u) ^ v110) % max(v111, 1u)) == 0u) {
												let v112 = u32(atomicLoad(&probes_[v33 * 4u + 115u]));
												let v113 = u32(atomicLoad(&probes_[v33 * 4u + 114u]));
												let v114 = u32(atomicLoad(&probes_[v33 * 4u + 64u]));
												let v115 = (max((abs((v82 - min(max(bitcast<f32>(v112), 0f), bitcast<f32>(v113)))) - bitcast<f32>(v114)), 0f) / v27);
												let v116 = u32((((v89 * min(max((1f - (v115 * v115)), 0f), 1f)) * 1024f) + 0.5f));
												let v117 = u32(atomicLoad(&probes_[v33 * 4u + 113u]));
												if (!((v117 == 0u) | (v116 == 0u))) {
													let v118 = v33 * 4u + v108;
													atomicAdd(&probes_[v118 + 122u], u32(v116));
													let v119 = f32(v116);
													let v120 = wide_from_float(min(max((min(max(v103, (-1e+06f)), 1e+06f) * v119), (-1e+15f)), 1e+15f));
													let v121 = u32(atomicAdd(&probes_[v33 * 4u + 138u], u32(v120.x)));
													let v122 = (u32((v121 > (v120.x ^ 4294967295u))) + vec2u(v120.y >> 0u, 0u).x);
													if (v122 != 0u) {
														atomicAdd(&probes_[v33 * 4u + 139u], u32(v122));
													}
													let v123 = wide_from_float(min(max((min(max(v104, (-1e+06f)), 1e+06f) * v119), (-1e+15f)), 1e+15f));
													let v124 = u32(atomicAdd(&probes_[v33 * 4u + 140u], u32(v123.x)));
													let v125 = (u32((v124 > (v123.x ^ 4294967295u))) + vec2u(v123.y >> 0u, 0u).x);
													if (v125 != 0u) {
														atomicAdd(&probes_[v33 * 4u + 141u], u32(v125));
													}
													let v126 = wide_from_float(min(max((min(max(v105, (-1e+06f)), 1e+06f) * v119), (-1e+15f)), 1e+15f));
													let v127 = u32(atomicAdd(&probes_[v33 * 4u + 142u], u32(v126.x)));
													let v128 = (u32((v127 > (v126.x ^ 4294967295u))) + vec2u(v126.y >> 0u, 0u).x);
													if (v128 != 0u) {
														atomicAdd(&probes_[v33 * 4u + 143u], u32(v128));
													}
												}
											}
										}
									}
								}
							}
							let v129 = (v75 + 8u);
							let v130 = state_[v15];
							if (v129 >= min(v70, v130.x)) {
								break;
							}
							else {
								v74 = v129;
								continue;
							}
						}
					}
				}
				let v131 = (v30 + v28);
				if (v131 >= v9) {
					break;
				}
				else {
					v29 = v131;
					continue;
				}
			}
		}
	}
}
