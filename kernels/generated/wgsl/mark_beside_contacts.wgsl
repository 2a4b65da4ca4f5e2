@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(23) var<storage, read> point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(25) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> motion_: array<atomic<u32>>;
@group(0) @binding(27) var<storage, read_write> beside_contact_: array<u32>;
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			var v10 = 0u;
			var v11 = 0u;
			var v12 = 0u;
			if (signature_[12u].y != 0u) {
				let v13 = v9 * 2u + v6;
				let v14 = signature_[12u].z;
				let v15 = v14 + v6 * 2u;
				let v16 = nearby_[v13];
				v10 = v16.x;
				v11 = signature_[2u].x;
				v12 = v15;
			}
			let v17 = signature_[13u].x;
			let v18 = v17 + v6;
			let v19 = u32(atomicLoad(&motion_[v18 * 4u + 3u]));
			if select(((v19 & 1073741824u) != 0u), true, (v10 != 0u)) {
				let v20 = signature_[11u].z;
				let v21 = v20 + v6;
				let v22 = point_[v21];
				let v23 = bitcast<f32>(v22.x);
				let v24 = bitcast<f32>(v22.y);
				let v25 = bitcast<f32>(v22.z);
				let v26 = (bitcast<f32>(signature_[3u].x) * (-0.01f));
				let v27 = (v19 > 3221225471u);
				let v28 = (!v27);
				let v29 = select((-3e+38f), 3e+38f, v27);
				let v30 = (v10 != 0u);
				var v31 = v29;
				if v30 {
					let v32 = signature_[1u].x;
					let v33 = v32 * 4u + v6;
					let v34 = neighbor_count_[v33];
					let v35 = select((v34 & 1073741823u), 0u, (v34 == 4294967295u));
					let v36 = signature_[0u].z;
					let v37 = v36 + v6;
					let v38 = neighbors_[v37 * 4u];
					let v39 = neighbors_[v37 * 4u + 1u];
					let v40 = neighbors_[v37 * 4u + 2u];
					let v41 = neighbors_[v37 * 4u + 3u];
					let v42 = signature_[2u].x;
					let v43 = (v42 > 2097152u);
					let v44 = ((signature_[1u].z + 5u) / 6u);
					let v45 = v36 + u32(i32(((v42 << 2u) * v44)) >> 2u);
					let v46 = v45 * 4u + v6;
					let v47 = (v35 != 0u);
					let v48 = (v44 << 2u);
					let v49 = (((v35 + 4294967295u) / 6u) + 1u);
					let v50 = v36 * 4u + v6;
					var v51 = 0u;
					var v52 = v29;
					var v53 = f32();
					loop {
						let v54 = v51;
						let v55 = v52;
						let v56 = v12 + (v54 * v11) * 2u;
						let v57 = contacts_[v56];
						let v58 = bitcast<f32>(v57.x);
						let v59 = bitcast<f32>(v57.y);
						let v60 = bitcast<f32>(v57.z);
						let v61 = bitcast<f32>(v57.w);
						var v62 = 0u;
						if v43 {
							let v63 = neighbors_[v46];
							v62 = v63;
						}
						var v64 = v55;
						if v47 {
							let v65 = (-v59);
							var v66 = v38;
							var v67 = v39;
							var v68 = v40;
							var v69 = v41;
							var v70 = 0u;
							var v71 = 1u;
							var v72 = v62;
							var v73 = v55;
							var v74 = f32();
							loop {
								let v75 = v66;
								let v76 = v67;
								let v77 = v68;
								let v78 = v69;
								let v79 = v70;
								let v80 = v71;
								let v81 = v72;
								let v82 = v73;
								let v83 = (v75 & 2097151u);
								let v84 = (rotate_in(v76, v75, 11u) & 2097151u);
								let v85 = (v76 >> 10u);
								let v86 = (v77 & 2097151u);
								let v87 = (rotate_in(v78, v77, 11u) & 2097151u);
								let v88 = (v78 >> 10u);
								var v89 = v83;
								var v90 = v84;
								var v91 = v85;
								var v92 = v86;
								var v93 = v87;
								var v94 = v88;
								if (v81 != 0u) {
									v89 = (((v81 << 21u) & 31457280u) | v83);
									v90 = (((v81 << 17u) & 31457280u) | v84);
									v91 = (((v81 << 13u) & 31457280u) | v85);
									v92 = (((v81 << 9u) & 31457280u) | v86);
									v93 = (((v81 << 5u) & 31457280u) | v87);
									v94 = (((v81 << 1u) & 31457280u) | v88);
								}
								let v95 = (v79 + 6u);
								var v96 = v75;
								var v97 = v76;
								var v98 = v77;
								var v99 = v78;
								var v100 = v81;
								if (v95 < v35) {
									let v101 = v37 + (v80 * v42);
									let v102 = neighbors_[v101 * 4u];
									let v103 = neighbors_[v101 * 4u + 1u];
									let v104 = neighbors_[v101 * 4u + 2u];
									let v105 = neighbors_[v101 * 4u + 3u];
									var v106 = 0u;
									if v43 {
										let v107 = v50 + ((v80 + v48) * v42);
										let v108 = neighbors_[v107];
										v106 = v108;
									}
									v96 = v102;
									v97 = v103;
									v98 = v104;
									v99 = v105;
									v100 = v106;
								}
								let v109 = v20 + v89;
								let v110 = point_[v109];
								let v111 = v20 + v90;
								let v112 = point_[v111];
								let v113 = max(max(v82, (((((bitcast<f32>(v110.y) - v24) * v65) - (v58 * (bitcast<f32>(v110.x) - v23))) - (v60 * (bitcast<f32>(v110.z) - v25))) - v61)), (((((bitcast<f32>(v112.y) - v24) * v65) - (v58 * (bitcast<f32>(v112.x) - v23))) - (v60 * (bitcast<f32>(v112.z) - v25))) - v61));
								let v114 = v20 + v91;
								let v115 = point_[v114];
								let v116 = v20 + v92;
								let v117 = point_[v116];
								let v118 = max(max(v113, (((((bitcast<f32>(v115.y) - v24) * v65) - (v58 * (bitcast<f32>(v115.x) - v23))) - (v60 * (bitcast<f32>(v115.z) - v25))) - v61)), (((((bitcast<f32>(v117.y) - v24) * v65) - (v58 * (bitcast<f32>(v117.x) - v23))) - (v60 * (bitcast<f32>(v117.z) - v25))) - v61));
								let v119 = v20 + v93;
								let v120 = point_[v119];
								let v121 = v20 + v94;
								let v122 = point_[v121];
								let v123 = max(max(v118, (((((bitcast<f32>(v120.y) - v24) * v65) - (v58 * (bitcast<f32>(v120.x) - v23))) - (v60 * (bitcast<f32>(v120.z) - v25))) - v61)), (((((bitcast<f32>(v122.y) - v24) * v65) - (v58 * (bitcast<f32>(v122.x) - v23))) - (v60 * (bitcast<f32>(v122.z) - v25))) - v61));
								if (v80 == v49) {
									v74 = v123;
									break;
								}
								else {
									v66 = v96;
									v67 = v97;
									v68 = v98;
									v69 = v99;
									v70 = v95;
									v71 = (v80 + 1u);
									v72 = v100;
									v73 = v123;
									continue;
								}
							}
							v64 = v74;
						}
						let v124 = (v54 + 1u);
						if (v124 == v10) {
							v53 = v64;
							break;
						}
						else {
							v51 = v124;
							v52 = v64;
							continue;
						}
					}
					v31 = v53;
				}
				let v125 = signature_[13u].z;
				let v126 = v125 * 4u + v6;
				beside_contact_[v126] = 1u;
				let v127 = signature_[1u].x;
				let v128 = v127 * 4u + v6;
				let v129 = neighbor_count_[v128];
				let v130 = select((v129 & 1073741823u), 0u, (v129 == 4294967295u));
				let v131 = signature_[0u].z;
				let v132 = v131 + v6;
				let v133 = neighbors_[v132 * 4u];
				let v134 = neighbors_[v132 * 4u + 1u];
				let v135 = neighbors_[v132 * 4u + 2u];
				let v136 = neighbors_[v132 * 4u + 3u];
				let v137 = signature_[2u].x;
				let v138 = (v137 > 2097152u);
				var v139 = 0u;
				if v138 {
					let v140 = v131 + u32(i32(((v137 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v141 = v140 * 4u + v6;
					let v142 = neighbors_[v141];
					v139 = v142;
				}
				if (v130 != 0u) {
					let v143 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v144 = (((v130 + 4294967295u) / 6u) + 1u);
					let v145 = v131 * 4u + v6;
					var v146 = v136;
					var v147 = v135;
					var v148 = v134;
					var v149 = v133;
					var v150 = 0u;
					var v151 = 1u;
					var v152 = v139;
					loop {
						let v153 = v146;
						let v154 = v147;
						let v155 = v148;
						let v156 = v149;
						let v157 = v150;
						let v158 = v151;
						let v159 = v152;
						let v160 = (v156 & 2097151u);
						let v161 = (rotate_in(v155, v156, 11u) & 2097151u);
						let v162 = (v155 >> 10u);
						let v163 = (v154 & 2097151u);
						let v164 = (rotate_in(v153, v154, 11u) & 2097151u);
						let v165 = (v153 >> 10u);
						var v166 = v165;
						var v167 = v164;
						var v168 = v163;
						var v169 = v162;
						var v170 = v161;
						var v171 = v160;
						if (v159 != 0u) {
							v166 = (((v159 << 1u) & 31457280u) | v165);
							v167 = (((v159 << 5u) & 31457280u) | v164);
							v168 = (((v159 << 9u) & 31457280u) | v163);
							v169 = (((v159 << 13u) & 31457280u) | v162);
							v170 = (((v159 << 17u) & 31457280u) | v161);
							v171 = (((v159 << 21u) & 31457280u) | v160);
						}
						let v172 = (v157 + 6u);
						var v173 = v153;
						var v174 = v154;
						var v175 = v155;
						var v176 = v156;
						var v177 = v159;
						if (v172 < v130) {
							let v178 = v132 + (v158 * v137);
							let v179 = neighbors_[v178 * 4u];
							let v180 = neighbors_[v178 * 4u + 1u];
							let v181 = neighbors_[v178 * 4u + 2u];
							let v182 = neighbors_[v178 * 4u + 3u];
							var v183 = 0u;
							if v138 {
								let v184 = v145 + ((v158 + v143) * v137);
								let v185 = neighbors_[v184];
								v183 = v185;
							}
							v173 = v182;
							v174 = v181;
							v175 = v180;
							v176 = v179;
							v177 = v183;
						}
						let v186 = v125 * 4u + v171;
						beside_contact_[v186] = 1u;
						let v187 = v125 * 4u + v170;
						beside_contact_[v187] = 1u;
						let v188 = v125 * 4u + v169;
						beside_contact_[v188] = 1u;
						let v189 = v125 * 4u + v168;
						beside_contact_[v189] = 1u;
						let v190 = v125 * 4u + v167;
						beside_contact_[v190] = 1u;
						let v191 = v125 * 4u + v166;
						beside_contact_[v191] = 1u;
						if (v158 == v144) {
							break;
						}
						else {
							v146 = v173;
							v147 = v174;
							v148 = v175;
							v149 = v176;
							v150 = v172;
							v151 = (v158 + 1u);
							v152 = v177;
							continue;
						}
					}
				}
				if (!(v31 <= v26)) {
					atomicOr(&motion_[v18 * 4u + 3u], u32(268435456u));
					let v192 = neighbor_count_[v128];
					let v193 = (v192 & 1073741823u);
					if ((v192 != 4294967295u) & (v193 != 0u)) {
						let v194 = (((signature_[1u].z + 5u) / 6u) << 2u);
						let v195 = (-v26);
						let v196 = v131 * 4u + v6;
						var v197 = 0u;
						var v198 = 0u;
						var v199 = 0u;
						var v200 = 0u;
						var v201 = 0u;
						var v202 = 0u;
						var v203 = 0u;
						loop {
							let v204 = v197;
							let v205 = v198;
							let v206 = v199;
							let v207 = v200;
							let v208 = v201;
							let v209 = v202;
							let v210 = v203;
							let v211 = (v210 / 6u);
							var v212 = v209;
							var v213 = v208;
							var v214 = v207;
							var v215 = v206;
							var v216 = v205;
							var v217 = v204;
							if ((v211 * 4294967290u) == (0u - v210)) {
								let v218 = v132 + (v211 * v137);
								let v219 = neighbors_[v218 * 4u];
								let v220 = neighbors_[v218 * 4u + 1u];
								let v221 = neighbors_[v218 * 4u + 2u];
								let v222 = neighbors_[v218 * 4u + 3u];
								var v223 = 0u;
								if v138 {
									let v224 = v196 + ((v211 + v194) * v137);
									let v225 = neighbors_[v224];
									v223 = v225;
								}
								let v226 = (v219 & 2097151u);
								let v227 = (rotate_in(v220, v219, 11u) & 2097151u);
								let v228 = (v220 >> 10u);
								let v229 = (v221 & 2097151u);
								let v230 = (rotate_in(v222, v221, 11u) & 2097151u);
								let v231 = (v222 >> 10u);
								var v232 = v231;
								var v233 = v230;
								var v234 = v229;
								var v235 = v228;
								var v236 = v227;
								var v237 = v226;
								if (v223 != 0u) {
									v232 = (((v223 << 1u) & 31457280u) | v231);
									v233 = (((v223 << 5u) & 31457280u) | v230);
									v234 = (((v223 << 9u) & 31457280u) | v229);
									v235 = (((v223 << 13u) & 31457280u) | v228);
									v236 = (((v223 << 17u) & 31457280u) | v227);
									v237 = (((v223 << 21u) & 31457280u) | v226);
								}
								v212 = v232;
								v213 = v233;
								v214 = v234;
								v215 = v235;
								v216 = v236;
								v217 = v237;
							}
							var v238 = true;
							if v28 {
								let v239 = v20 + v217;
								let v240 = point_[v239];
								let v241 = (bitcast<f32>(v240.x) - v23);
								let v242 = (bitcast<f32>(v240.y) - v24);
								let v243 = (bitcast<f32>(v240.z) - v25);
								var v244 = false;
								if v30 {
									var v245 = 0u;
									var v246 = false;
									var v247 = bool();
									loop {
										let v248 = v245;
										let v249 = v246;
										let v250 = v12 + (v248 * v11) * 2u;
										let v251 = contacts_[v250];
										let v252 = bitcast<f32>(v251.w);
										var v253 = v249;
										if (v252 > 0f) {
											let v254 = contacts_[v250];
											v253 = (v249 | ((v252 + ((v243 * bitcast<f32>(v254.z)) + ((v242 * bitcast<f32>(v254.y)) + (v241 * bitcast<f32>(v254.x))))) < v195));
										}
										let v255 = (v248 + 1u);
										if (v255 == v10) {
											v247 = v253;
											break;
										}
										else {
											v245 = v255;
											v246 = v253;
											continue;
										}
									}
									v244 = v247;
								}
								v238 = v244;
							}
							if v238 {
								let v256 = v17 + v217;
								atomicOr(&motion_[v256 * 4u + 3u], u32(268435456u));
							}
							let v257 = (v210 + 1u);
							if (v257 == v193) {
								break;
							}
							else {
								v197 = v216;
								v198 = v215;
								v199 = v214;
								v200 = v213;
								v201 = v212;
								v202 = v6;
								v203 = v257;
								continue;
							}
						}
					}
				}
			}
		}
	}
}
