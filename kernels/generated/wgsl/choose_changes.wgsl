@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(4) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(6) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(7) var<storage, read> grain_contacts_: array<vec4u>;
@group(0) @binding(8) var<storage, read> state_: array<vec4u>;
@group(0) @binding(27) var<storage, read> point_: array<vec4u>;
@group(0) @binding(28) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(29) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> fate_: array<u32>;
@group(0) @binding(31) var<storage, read_write> changes_: array<atomic<i32>>;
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
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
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
		let v7 = signature_[4u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[14u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = ((v11.w >> 24u) & 15u);
			let v13 = signature_[13u].z;
			let v14 = v13 + v6;
			let v15 = point_[v14];
			let v16 = bitcast<f32>(v15.x);
			let v17 = bitcast<f32>(v15.y);
			let v18 = bitcast<f32>(v15.z);
			let v19 = signature_[14u].z;
			var v20 = 0f;
			var v21 = 0f;
			if (signature_[14u].w != 0u) {
				let v22 = v19 + v6;
				let v23 = heat_[v22];
				v20 = bitcast<f32>(v23.x);
				v21 = bitcast<f32>(v23.y);
			}
			let v24 = signature_[16u].x;
			var v25 = 0u;
			if (v24 != 0u) {
				let v26 = signature_[15u].z;
				let v27 = signature_[16u].z;
				let v28 = (signature_[0u].z != 0u);
				let v29 = signature_[2u].x;
				let v30 = v29 * 4u + v6;
				let v31 = signature_[2u].z;
				let v32 = signature_[1u].x;
				let v33 = (v32 > 2097152u);
				let v34 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v35 = bitcast<f32>(signature_[4u].z);
				let v36 = (v35 * 2.5f);
				let v37 = signature_[13u].x;
				let v38 = signature_[3u].x;
				let v39 = (signature_[3u].y == 0u);
				let v40 = v38 + v6;
				let v41 = signature_[3u].z;
				let v42 = (v27 + v6);
				let v43 = signature_[16u].w;
				let v44 = (16f / v35);
				let v45 = wide_from_float(min(max((v16 * v44), (-1e+15f)), 1e+15f));
				let v46 = (v45.x ^ 4294967295u);
				let v47 = vec2u(v45.y >> 0u, 0u).x;
				let v48 = bitcast<u32>(v16);
				let v49 = select(v48, (v48 ^ 2147483647u), (i32(v48) < i32(0u)));
				let v50 = wide_from_float(min(max((v17 * v44), (-1e+15f)), 1e+15f));
				let v51 = (v50.x ^ 4294967295u);
				let v52 = vec2u(v50.y >> 0u, 0u).x;
				let v53 = bitcast<u32>(v17);
				let v54 = select(v53, (v53 ^ 2147483647u), (i32(v53) < i32(0u)));
				let v55 = wide_from_float(min(max((v18 * v44), (-1e+15f)), 1e+15f));
				let v56 = (v55.x ^ 4294967295u);
				let v57 = vec2u(v55.y >> 0u, 0u).x;
				let v58 = bitcast<u32>(v18);
				let v59 = select(v58, (v58 ^ 2147483647u), (i32(v58) < i32(0u)));
				let v60 = v31 + v6;
				let v61 = v31 * 4u + v6;
				let v62 = v41 + v6;
				var v63 = 0u;
				var v64 = u32();
				loop {
					let v65 = v63;
					let v66 = v26 * 2u + v65 * 11u;
					let v67 = u32(atomicLoad(&changes_[v66 * 2u + 13u]));
					var v68 = 0u;
					var v69 = 4u;
					if (v67 == v12) {
						let v70 = u32(atomicLoad(&changes_[v66 * 2u + 14u]));
						var v71 = u32();
						var v72 = false;
						var v73 = true;
						if (v70 != 2u) {
							let v74 = select((-1f), 1f, (v70 == 0u));
							let v75 = u32(atomicLoad(&changes_[v66 * 2u + 15u]));
							var v76 = false;
							var v77 = 4u;
							if (!((v20 * v74) < (v74 * bitcast<f32>(v75)))) {
								let v78 = u32(atomicLoad(&changes_[v66 * 2u + 16u]));
								var v79 = 4u;
								var v80 = false;
								if (!((v21 * v74) < bitcast<f32>(v78))) {
									v79 = 0u;
									v80 = true;
								}
								v76 = v80;
								v77 = v79;
							}
							v71 = v77;
							v72 = v76;
							v73 = false;
						}
						var v81 = v71;
						var v82 = v72;
						if v73 {
							let v83 = ((v65 * 2654435769u) + v15.w);
							let v84 = (((v83 >> 16u) ^ v83) * 2246822507u);
							let v85 = (((v84 >> 13u) ^ v84) * 3266489909u);
							let v86 = (((v85 >> 16u) ^ v85) + v27);
							let v87 = (((v86 >> 16u) ^ v86) * 2246822507u);
							let v88 = (((v87 >> 13u) ^ v87) * 3266489909u);
							let v89 = u32(atomicLoad(&changes_[v66 * 2u + 18u]));
							var v90 = 4u;
							var v91 = false;
							if (!((bitcast<f32>(v89) * 16777216f) <= f32(((v88 >> 24u) ^ (v88 >> 8u))))) {
								var v92 = 0u;
								if v28 {
									let v93 = neighbor_count_[v30];
									let v94 = (v93 & 1073741823u);
									var v95 = 0u;
									if ((v93 != 4294967295u) & (v94 != 0u)) {
										var v96 = 0u;
										var v97 = 0u;
										var v98 = 0u;
										var v99 = 0u;
										var v100 = 0u;
										var v101 = 0u;
										var v102 = 0u;
										var v103 = 0u;
										var v104 = u32();
										loop {
											let v105 = v96;
											let v106 = v97;
											let v107 = v98;
											let v108 = v99;
											let v109 = v100;
											let v110 = v101;
											let v111 = v102;
											let v112 = v103;
											let v113 = (v111 / 6u);
											var v114 = v110;
											var v115 = v109;
											var v116 = v108;
											var v117 = v107;
											var v118 = v106;
											var v119 = v105;
											if ((v113 * 4294967290u) == (0u - v111)) {
												let v120 = v60 + (v113 * v32);
												let v121 = neighbors_[v120 * 4u];
												let v122 = neighbors_[v120 * 4u + 1u];
												let v123 = neighbors_[v120 * 4u + 2u];
												let v124 = neighbors_[v120 * 4u + 3u];
												var v125 = 0u;
												if v33 {
													let v126 = v61 + ((v113 + v34) * v32);
													let v127 = neighbors_[v126];
													v125 = v127;
												}
												let v128 = (v121 & 2097151u);
												let v129 = (rotate_in(v122, v121, 11u) & 2097151u);
												let v130 = (v122 >> 10u);
												let v131 = (v123 & 2097151u);
												let v132 = (rotate_in(v124, v123, 11u) & 2097151u);
												let v133 = (v124 >> 10u);
												var v134 = v128;
												var v135 = v129;
												var v136 = v130;
												var v137 = v133;
												var v138 = v132;
												var v139 = v131;
												if (v125 != 0u) {
													v134 = (((v125 << 21u) & 31457280u) | v128);
													v135 = (((v125 << 17u) & 31457280u) | v129);
													v136 = (((v125 << 13u) & 31457280u) | v130);
													v137 = (((v125 << 1u) & 31457280u) | v133);
													v138 = (((v125 << 5u) & 31457280u) | v132);
													v139 = (((v125 << 9u) & 31457280u) | v131);
												}
												v114 = v134;
												v115 = v135;
												v116 = v136;
												v117 = v137;
												v118 = v138;
												v119 = v139;
											}
											let v140 = v13 + v114;
											let v141 = point_[v140];
											let v142 = (bitcast<f32>(v141.x) - v16);
											let v143 = (bitcast<f32>(v141.y) - v17);
											let v144 = (bitcast<f32>(v141.z) - v18);
											var v145 = v112;
											if (sqrt((((v142 * v142) + (v143 * v143)) + (v144 * v144))) < v36) {
												let v146 = v9 + v114;
												let v147 = motion_[v146];
												v145 = ((1u << ((v147.w >> 24u) & 15u)) | v112);
											}
											let v148 = (v111 + 1u);
											if (v148 == v94) {
												v104 = v145;
												break;
											}
											else {
												v96 = v118;
												v97 = v117;
												v98 = v6;
												v99 = v119;
												v100 = v116;
												v101 = v115;
												v102 = v148;
												v103 = v145;
												continue;
											}
										}
										v95 = v104;
									}
									v92 = v95;
								}
								let v149 = motion_[v10];
								let v150 = v37 + ((v149.w >> 24u) & 15u) * 6u;
								var v151 = v92;
								if (!select(v39, true, (materials_[v150 + 4u].x == 0u))) {
									let v152 = grain_[v40];
									let v153 = ((v152.w >> 16u) & 255u);
									let v154 = (v153 != 255u);
									var v155 = v92;
									if ((v153 + 4294967295u) < 254u) {
										var v156 = 0u;
										var v157 = v92;
										var v158 = u32();
										loop {
											let v159 = v156;
											let v160 = v157;
											let v161 = v62 + (v159 * v32);
											let v162 = grain_contacts_[v161];
											let v163 = (v162.x & 16777215u);
											let v164 = v13 + v163;
											let v165 = point_[v164];
											let v166 = (bitcast<f32>(v165.x) - v16);
											let v167 = (bitcast<f32>(v165.y) - v17);
											let v168 = (bitcast<f32>(v165.z) - v18);
											var v169 = v160;
											if (((sqrt((((v166 * v166) + (v167 * v167)) + (v168 * v168))) / v35) - (f32(((v162.x >> 24u) + 128u)) * 0.0078125f)) < 0.4f) {
												let v170 = v9 + v163;
												let v171 = motion_[v170];
												v169 = ((1u << ((v171.w >> 24u) & 15u)) | v160);
											}
											let v172 = (v159 + 1u);
											if (!(v154 & (v153 > v172))) {
												v158 = v169;
												break;
											}
											else {
												v156 = v172;
												v157 = v169;
												continue;
											}
										}
										v155 = v158;
									}
									v151 = v155;
								}
								let v173 = u32(atomicLoad(&changes_[v66 * 2u + 17u]));
								let v174 = (((1u << v173) & v151) != 0u);
								v90 = select(4u, 0u, v174);
								v91 = v174;
							}
							v81 = v90;
							v82 = v91;
						}
						var v175 = v81;
						var v176 = 0u;
						if v82 {
							let v177 = u32(atomicLoad(&changes_[v66 * 2u + 20u]));
							let v178 = (v177 > 1048576u);
							var v179 = (!v178);
							if v178 {
								v179 = ((v42 % v43) == 0u);
							}
							var v180 = 2u;
							var v181 = 0u;
							if v179 {
								atomicAdd(&changes_[v66 * 2u + 6u], i32(1u));
								let v182 = u32(atomicAdd(&changes_[v66 * 2u], i32(v45.x)));
								let v183 = (u32((v182 > v46)) + v47);
								if (v183 != 0u) {
									atomicAdd(&changes_[v66 * 2u + 1u], i32(v183));
								}
								atomicMin(&changes_[v66 * 2u + 7u], i32(v49));
								atomicMax(&changes_[v66 * 2u + 10u], i32(v49));
								let v184 = u32(atomicAdd(&changes_[v66 * 2u + 2u], i32(v50.x)));
								let v185 = (u32((v184 > v51)) + v52);
								if (v185 != 0u) {
									atomicAdd(&changes_[v66 * 2u + 3u], i32(v185));
								}
								atomicMin(&changes_[v66 * 2u + 8u], i32(v54));
								atomicMax(&changes_[v66 * 2u + 11u], i32(v54));
								let v186 = u32(atomicAdd(&changes_[v66 * 2u + 4u], i32(v55.x)));
								let v187 = (u32((v186 > v56)) + v57);
								if (v187 != 0u) {
									atomicAdd(&changes_[v66 * 2u + 5u], i32(v187));
								}
								atomicMin(&changes_[v66 * 2u + 9u], i32(v59));
								atomicMax(&changes_[v66 * 2u + 12u], i32(v59));
								v180 = 0u;
								v181 = (((v177 >> 4u) & 268369920u) | (v65 + 1u));
							}
							v175 = v180;
							v176 = v181;
						}
						v68 = v176;
						v69 = v175;
					}
					var v188 = true;
					if (i32(v69) < i32(4u)) {
						v188 = (v69 == 0u);
					}
					var v189 = u32();
					var v190 = true;
					if v188 {
						let v191 = (v65 + 1u);
						v189 = v191;
						v190 = (!((v191 < v24) & (v68 == 0u)));
					}
					if v190 {
						v64 = v68;
						break;
					}
					else {
						v63 = v189;
						continue;
					}
				}
				v25 = v64;
			}
			let v192 = signature_[15u].x;
			let v193 = v192 * 4u + v6;
			fate_[v193] = v25;
		}
	}
}
