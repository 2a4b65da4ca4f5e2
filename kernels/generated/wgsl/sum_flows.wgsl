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
		let v7 = signature_[10u].z;
		let v8 = (v7 * min(signature_[11u].z, (signature_[12u].z / 3072u)));
		if (v6 < v8) {
			let v9 = signature_[11u].x;
			let v10 = bitcast<f32>(signature_[1u].x);
			let v11 = (v10 * 7f);
			let v12 = signature_[10u].x;
			let v13 = signature_[0u].z;
			let v14 = signature_[9u].x;
			let v15 = bitcast<f32>(signature_[13u].x);
			let v16 = bitcast<f32>(signature_[13u].y);
			let v17 = bitcast<f32>(signature_[13u].z);
			let v18 = bitcast<f32>(signature_[13u].w);
			let v19 = bitcast<f32>(signature_[14u].x);
			let v20 = bitcast<f32>(signature_[14u].y);
			let v21 = bitcast<f32>(signature_[14u].z);
			let v22 = bitcast<f32>(signature_[14u].w);
			let v23 = bitcast<f32>(signature_[15u].x);
			let v24 = signature_[9u].z;
			let v25 = (v10 * 3f);
			var v26 = v6;
			loop {
				let v27 = v26;
				let v28 = (v27 / v7);
				let v29 = (v27 - (v28 * v7));
				let v30 = v9 + v28 * 34u;
				let v31 = u32(atomicLoad(&probes_[v30 * 4u + 65u]));
				let v32 = bitcast<f32>(v31);
				let v33 = u32(atomicLoad(&probes_[v30 * 4u + 53u]));
				let v34 = bitcast<f32>(v33);
				let v35 = u32(atomicLoad(&probes_[v30 * 4u + 67u]));
				let v36 = bitcast<f32>(v35);
				let v37 = u32(atomicLoad(&probes_[v30 * 4u + 68u]));
				let v38 = bitcast<f32>(v37);
				let v39 = u32(atomicLoad(&probes_[v30 * 4u + 70u]));
				let v40 = bitcast<f32>(v39);
				let v41 = (v11 + v38);
				let v42 = (v11 + v40);
				let v43 = v12 + v29;
				let v44 = ranges_[v43];
				let v45 = select((bitcast<f32>(v44.w) < (v36 - v42)), true, select((bitcast<f32>(v44.y) > (v36 + v42)), true, select((bitcast<f32>(v44.z) < (v32 - v41)), true, (bitcast<f32>(v44.x) > (v32 + v41)))));
				if (!v45) {
					let v46 = u32(atomicLoad(&probes_[v30 * 4u + 89u]));
					let v47 = u32(atomicLoad(&probes_[v30 * 4u + 90u]));
					let v48 = u32(atomicLoad(&probes_[v30 * 4u + 91u]));
					let v49 = u32(atomicLoad(&probes_[v30 * 4u + 92u]));
					let v50 = u32(atomicLoad(&probes_[v30 * 4u + 93u]));
					let v51 = u32(atomicLoad(&probes_[v30 * 4u + 94u]));
					let v52 = u32(atomicLoad(&probes_[v30 * 4u + 95u]));
					let v53 = min(bitcast<f32>(v52), min(bitcast<f32>(v51), min(bitcast<f32>(v50), min(bitcast<f32>(v49), min(bitcast<f32>(v48), min(bitcast<f32>(v47), min(bitcast<f32>(v46), 0f)))))));
					let v54 = u32(atomicLoad(&probes_[v30 * 4u + 96u]));
					let v55 = u32(atomicLoad(&probes_[v30 * 4u + 97u]));
					let v56 = u32(atomicLoad(&probes_[v30 * 4u + 98u]));
					let v57 = u32(atomicLoad(&probes_[v30 * 4u + 99u]));
					let v58 = u32(atomicLoad(&probes_[v30 * 4u + 100u]));
					let v59 = u32(atomicLoad(&probes_[v30 * 4u + 101u]));
					let v60 = u32(atomicLoad(&probes_[v30 * 4u + 102u]));
					let v61 = min(bitcast<f32>(v60), min(bitcast<f32>(v59), min(bitcast<f32>(v58), min(bitcast<f32>(v57), min(bitcast<f32>(v56), min(bitcast<f32>(v55), min(bitcast<f32>(v54), v53)))))));
					let v62 = u32(atomicLoad(&probes_[v30 * 4u + 103u]));
					let v63 = u32(atomicLoad(&probes_[v30 * 4u + 104u]));
					let v64 = min(bitcast<f32>(v63), min(bitcast<f32>(v62), v61));
					let v65 = (v29 << 7u);
					let v66 = (v65 + 128u);
					let v67 = state_[v13];
					if (v65 < min(v66, v67.x)) {
						let v68 = (v41 - v38);
						let v69 = (v68 * v68);
						var v70 = v65;
						loop {
							let v71 = v70;
							let v72 = v14 + v71;
							let v73 = point_[v72];
							let v74 = bitcast<f32>(v73.x);
							let v75 = bitcast<f32>(v73.y);
							let v76 = bitcast<f32>(v73.z);
							let v77 = ((((v15 * v74) + (v16 * v75)) + (v17 * v76)) - v32);
							let v78 = ((((v18 * v74) + (v19 * v75)) + (v20 * v76)) - v34);
							let v79 = ((((v21 * v74) + (v22 * v75)) + (v23 * v76)) - v36);
							let v80 = abs(v77);
							if (!(v80 > v41)) {
								let v81 = abs(v79);
								if (!select((v78 < v64), true, (v81 > v42))) {
									let v82 = max((v80 - v38), 0f);
									let v83 = max((v81 - v40), 0f);
									let v84 = (((v82 * v82) + (v83 * v83)) / v69);
									var v85 = 0f;
									if (!(v84 >= 1f)) {
										let v86 = u32(atomicLoad(&probes_[v30 * 4u + 71u]));
										var v87 = 0f;
										if (!((v84 == 0f) & (v86 != 0u))) {
											let v88 = (v77 / v41);
											let v89 = (v79 / v42);
											let v90 = (abs(v88) >= abs(v89));
											let v91 = select(v89, v88, v90);
											let v92 = abs(v91);
											let v93 = v30 + u32(i32(select(0u, 4u, (v91 < 0f))) >> 2u);
											let v94 = v93 + u32(i32(select(8u, 0u, v90)) >> 2u);
											let v95 = v94 * 4u + u32(min(max((((select(v88, v89, v90) / (v92 + 1e-09f)) * 2f) + 2f), 0f), 3f));
											let v96 = u32(atomicLoad(&probes_[v95 + 73u]));
											v87 = select(0f, (1f - v84), (v92 <= bitcast<f32>(v96)));
										}
										v85 = v87;
									}
									let v97 = v24 + v71;
									let v98 = motion_[v97];
									let v99 = bitcast<f32>(v98.x);
									let v100 = bitcast<f32>(v98.y);
									let v101 = bitcast<f32>(v98.z);
									if (v85 > 0f) {
										let v102 = motion_[v97];
										let v103 = u32(atomicLoad(&probes_[v30 * 4u + 58u]));
										let v104 = ((v102.w >> 24u) & 15u);
										if (((1u << v104) & v103) != 0u) {
											let v105 = (((v73.w >> 16u) ^ v73.w) * 2246822507u);
											let v106 = (((v105 >> 13u) ^ v105) * 3266489909u);
											let v107 = u32(atomicLoad(&probes_[v30 * 4u + 72u]));
											if ((((v106 >> 16u) ^ v106) % max(v107, 1u)) == 0u) {
												let v108 = u32(atomicLoad(&probes_[v30 * 4u + 107u]));
												let v109 = u32(atomicLoad(&probes_[v30 * 4u + 106u]));
												let v110 = u32(atomicLoad(&probes_[v30 * 4u + 56u]));
												let v111 = (max((abs((v78 - min(max(bitcast<f32>(v108), 0f), bitcast<f32>(v109)))) - bitcast<f32>(v110)), 0f) / v25);
												let v112 = u32((((v85 * min(max((1f - (v111 * v111)), 0f), 1f)) * 1024f) + 0.5f));
												let v113 = u32(atomicLoad(&probes_[v30 * 4u + 105u]));
												if (!((v113 == 0u) | (v112 == 0u))) {
													let v114 = v30 * 4u + v104;
													atomicAdd(&probes_[v114 + 114u], u32(v112));
													let v115 = f32(v112);
													let v116 = wide_from_float(min(max((min(max(v99, (-1e+06f)), 1e+06f) * v115), (-1e+15f)), 1e+15f));
													let v117 = u32(atomicAdd(&probes_[v30 * 4u + 130u], u32(v116.x)));
													let v118 = (u32((v117 > (v116.x ^ 4294967295u))) + vec2u(v116.y >> 0u, 0u).x);
													if (v118 != 0u) {
														atomicAdd(&probes_[v30 * 4u + 131u], u32(v118));
													}
													let v119 = wide_from_float(min(max((min(max(v100, (-1e+06f)), 1e+06f) * v115), (-1e+15f)), 1e+15f));
													let v120 = u32(atomicAdd(&probes_[v30 * 4u + 132u], u32(v119.x)));
													let v121 = (u32((v120 > (v119.x ^ 4294967295u))) + vec2u(v119.y >> 0u, 0u).x);
													if (v121 != 0u) {
														atomicAdd(&probes_[v30 * 4u + 133u], u32(v121));
													}
													let v122 = wide_from_float(min(max((min(max(v101, (-1e+06f)), 1e+06f) * v115), (-1e+15f)), 1e+15f));
													let v123 = u32(atomicAdd(&probes_[v30 * 4u + 134u], u32(v122.x)));
													let v124 = (u32((v123 > (v122.x ^ 4294967295u))) + vec2u(v122.y >> 0u, 0u).x);
													if (v124 != 0u) {
														atomicAdd(&probes_[v30 * 4u + 135u], u32(v124));
													}
												}
											}
										}
									}
								}
							}
							let v125 = (v71 + 1u);
							let v126 = state_[v13];
							if (v125 >= min(v66, v126.x)) {
								break;
							}
							else {
								v70 = v125;
								continue;
							}
						}
					}
				}
				let v127 = (v27 + v1);
				if (v127 >= v8) {
					break;
				}
				else {
					v26 = v127;
					continue;
				}
			}
		}
	}
}
