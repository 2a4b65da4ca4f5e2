@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> neighborhood_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			var v14 = true;
			if (materials_[v13 + 4u].x != 0u) {
				let v15 = signature_[19u].z;
				let v16 = v15 + v6;
				let v17 = 0u * 0x01010101u;
				neighborhood_[v16] = vec4u(v17, v17, v17, v17);
				v14 = false;
			}
			if v14 {
				let v18 = signature_[17u].z;
				let v19 = v18 + v6;
				let v20 = point_[v19];
				let v21 = bitcast<f32>(v20.x);
				let v22 = bitcast<f32>(v20.y);
				let v23 = bitcast<f32>(v20.z);
				let v24 = bitcast<f32>(signature_[0u].z);
				let v25 = (1f / (v24 * 4.4f));
				let v26 = signature_[15u].z;
				let v27 = v26 * 4u + v6;
				let v28 = neighbor_count_[v27];
				let v29 = select(v28, 0u, (v28 == 4294967295u));
				let v30 = signature_[15u].x;
				let v31 = v30 + v6;
				let v32 = neighbors_[v31 * 4u];
				let v33 = neighbors_[v31 * 4u + 1u];
				let v34 = neighbors_[v31 * 4u + 2u];
				let v35 = neighbors_[v31 * 4u + 3u];
				let v36 = signature_[16u].z;
				let v37 = (v36 > 2097152u);
				var v38 = 0u;
				if v37 {
					let v39 = v30 + u32(i32(((v36 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
					let v40 = v39 * 4u + v6;
					let v41 = neighbors_[v40];
					v38 = v41;
				}
				var v42 = 0u;
				var v43 = 0f;
				if (v29 != 0u) {
					let v44 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v45 = (signature_[9u].z != 0u);
					let v46 = v30 * 4u + v6;
					var v47 = v35;
					var v48 = v34;
					var v49 = v33;
					var v50 = v32;
					var v51 = 0u;
					var v52 = 1u;
					var v53 = v38;
					var v54 = 0f;
					var v55 = f32();
					var v56 = u32();
					loop {
						let v57 = v47;
						let v58 = v48;
						let v59 = v49;
						let v60 = v50;
						let v61 = v51;
						let v62 = v52;
						let v63 = v53;
						let v64 = v54;
						let v65 = (v60 & 2097151u);
						let v66 = (rotate_in(v59, v60, 11u) & 2097151u);
						let v67 = (v59 >> 10u);
						let v68 = (v58 & 2097151u);
						let v69 = (rotate_in(v57, v58, 11u) & 2097151u);
						let v70 = (v57 >> 10u);
						var v71 = v65;
						var v72 = v66;
						var v73 = v67;
						var v74 = v68;
						var v75 = v69;
						var v76 = v70;
						if (v63 != 0u) {
							v71 = (((v63 << 21u) & 31457280u) | v65);
							v72 = (((v63 << 17u) & 31457280u) | v66);
							v73 = (((v63 << 13u) & 31457280u) | v67);
							v74 = (((v63 << 9u) & 31457280u) | v68);
							v75 = (((v63 << 5u) & 31457280u) | v69);
							v76 = (((v63 << 1u) & 31457280u) | v70);
						}
						let v77 = (v61 + 6u);
						let v78 = (v77 < v29);
						let v79 = (!v78);
						var v80 = v57;
						var v81 = v58;
						var v82 = v59;
						var v83 = v60;
						var v84 = v63;
						if v78 {
							let v85 = v31 + (v62 * v36);
							let v86 = neighbors_[v85 * 4u];
							let v87 = neighbors_[v85 * 4u + 1u];
							let v88 = neighbors_[v85 * 4u + 2u];
							let v89 = neighbors_[v85 * 4u + 3u];
							var v90 = 0u;
							if v37 {
								let v91 = v46 + ((v62 + v44) * v36);
								let v92 = neighbors_[v91];
								v90 = v92;
							}
							v80 = v89;
							v81 = v88;
							v82 = v87;
							v83 = v86;
							v84 = v90;
						}
						let v93 = v18 + v71;
						let v94 = point_[v93];
						let v95 = (v25 * (bitcast<f32>(v94.x) - v21));
						let v96 = (v25 * (bitcast<f32>(v94.y) - v22));
						let v97 = (v25 * (bitcast<f32>(v94.z) - v23));
						let v98 = max((1f - (((v95 * v95) + (v96 * v96)) + (v97 * v97))), 0f);
						let v99 = (v98 * (v98 * v98));
						var v100 = 1f;
						if v45 {
							let v101 = v9 + v71;
							let v102 = motion_[v101];
							let v103 = v12 + ((v102.w >> 24u) & 15u) * 6u;
							v100 = bitcast<f32>(materials_[v103].x);
						}
						let v104 = (v64 + (v99 * v100));
						let v105 = v18 + v72;
						let v106 = point_[v105];
						let v107 = (v25 * (bitcast<f32>(v106.x) - v21));
						let v108 = (v25 * (bitcast<f32>(v106.y) - v22));
						let v109 = (v25 * (bitcast<f32>(v106.z) - v23));
						let v110 = max((1f - (((v107 * v107) + (v108 * v108)) + (v109 * v109))), 0f);
						let v111 = (v110 * (v110 * v110));
						var v112 = 1f;
						if v45 {
							let v113 = v9 + v72;
							let v114 = motion_[v113];
							let v115 = v12 + ((v114.w >> 24u) & 15u) * 6u;
							v112 = bitcast<f32>(materials_[v115].x);
						}
						let v116 = (v104 + (v111 * v112));
						let v117 = v18 + v73;
						let v118 = point_[v117];
						let v119 = (v25 * (bitcast<f32>(v118.x) - v21));
						let v120 = (v25 * (bitcast<f32>(v118.y) - v22));
						let v121 = (v25 * (bitcast<f32>(v118.z) - v23));
						let v122 = max((1f - (((v119 * v119) + (v120 * v120)) + (v121 * v121))), 0f);
						let v123 = (v122 * (v122 * v122));
						var v124 = 1f;
						if v45 {
							let v125 = v9 + v73;
							let v126 = motion_[v125];
							let v127 = v12 + ((v126.w >> 24u) & 15u) * 6u;
							v124 = bitcast<f32>(materials_[v127].x);
						}
						let v128 = (v116 + (v123 * v124));
						let v129 = v18 + v74;
						let v130 = point_[v129];
						let v131 = (v25 * (bitcast<f32>(v130.x) - v21));
						let v132 = (v25 * (bitcast<f32>(v130.y) - v22));
						let v133 = (v25 * (bitcast<f32>(v130.z) - v23));
						let v134 = max((1f - (((v131 * v131) + (v132 * v132)) + (v133 * v133))), 0f);
						let v135 = (v134 * (v134 * v134));
						var v136 = 1f;
						if v45 {
							let v137 = v9 + v74;
							let v138 = motion_[v137];
							let v139 = v12 + ((v138.w >> 24u) & 15u) * 6u;
							v136 = bitcast<f32>(materials_[v139].x);
						}
						let v140 = (v128 + (v135 * v136));
						let v141 = v18 + v75;
						let v142 = point_[v141];
						let v143 = (v25 * (bitcast<f32>(v142.x) - v21));
						let v144 = (v25 * (bitcast<f32>(v142.y) - v22));
						let v145 = (v25 * (bitcast<f32>(v142.z) - v23));
						let v146 = max((1f - (((v143 * v143) + (v144 * v144)) + (v145 * v145))), 0f);
						let v147 = (v146 * (v146 * v146));
						var v148 = 1f;
						if v45 {
							let v149 = v9 + v75;
							let v150 = motion_[v149];
							let v151 = v12 + ((v150.w >> 24u) & 15u) * 6u;
							v148 = bitcast<f32>(materials_[v151].x);
						}
						let v152 = (v140 + (v147 * v148));
						let v153 = v18 + v76;
						let v154 = point_[v153];
						let v155 = (v25 * (bitcast<f32>(v154.x) - v21));
						let v156 = (v25 * (bitcast<f32>(v154.y) - v22));
						let v157 = (v25 * (bitcast<f32>(v154.z) - v23));
						let v158 = max((1f - (((v155 * v155) + (v156 * v156)) + (v157 * v157))), 0f);
						let v159 = (v158 * (v158 * v158));
						var v160 = 1f;
						if v45 {
							let v161 = v9 + v76;
							let v162 = motion_[v161];
							let v163 = v12 + ((v162.w >> 24u) & 15u) * 6u;
							v160 = bitcast<f32>(materials_[v163].x);
						}
						let v164 = (v152 + (v159 * v160));
						if v79 {
							v55 = v164;
							v56 = v77;
							break;
						}
						else {
							v47 = v80;
							v48 = v81;
							v49 = v82;
							v50 = v83;
							v51 = v77;
							v52 = (v62 + 1u);
							v53 = v84;
							v54 = v164;
							continue;
						}
					}
					v42 = v56;
					v43 = v55;
				}
				let v165 = (select(0.2613233f, 0.1451009f, (signature_[2u].z == 0u)) * max((v43 + (1f - f32(i32((v42 - v29))))), 1f));
				let v166 = (v24 * 3.2f);
				var v167 = 0u;
				if (signature_[8u].z != 0u) {
					let v168 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v169 = bitcast<f32>(signature_[6u].z);
					let v170 = bitcast<f32>(signature_[6u].w);
					let v171 = bitcast<f32>(signature_[7u].x);
					let v172 = (((v169 * v169) + (v170 * v170)) + (v171 * v171));
					var v173 = f32();
					var v174 = f32();
					var v175 = f32();
					var v176 = f32();
					var v177 = f32();
					var v178 = f32();
					var v179 = f32();
					var v180 = f32();
					var v181 = f32();
					var v182 = true;
					if (!((abs(v168) * v172) < 1e-20f)) {
						let v183 = sqrt(v172);
						let v184 = (v183 * (-v168));
						let v185 = (1f / v183);
						let v186 = (v169 * v185);
						let v187 = (v170 * v185);
						let v188 = (v171 * v185);
						let v189 = (abs(v184) < 0.03f);
						var v190 = f32();
						var v191 = true;
						if (!v189) {
							v190 = sin(v184);
							v191 = false;
						}
						var v192 = v190;
						if v191 {
							v192 = (v184 * (1f - ((v184 * v184) / 6f)));
						}
						let v193 = select((1f - cos(v184)), (v184 * (v192 * 0.5f)), v189);
						let v194 = bitcast<f32>(signature_[2u].w);
						let v195 = bitcast<f32>(signature_[3u].x);
						let v196 = bitcast<f32>(signature_[3u].y);
						let v197 = ((v187 * v196) - (v188 * v195));
						let v198 = ((v188 * v194) - (v186 * v196));
						let v199 = ((v186 * v195) - (v187 * v194));
						let v200 = bitcast<f32>(signature_[3u].z);
						let v201 = bitcast<f32>(signature_[3u].w);
						let v202 = bitcast<f32>(signature_[4u].x);
						let v203 = ((v187 * v202) - (v188 * v201));
						let v204 = ((v188 * v200) - (v186 * v202));
						let v205 = ((v186 * v201) - (v187 * v200));
						let v206 = bitcast<f32>(signature_[4u].y);
						let v207 = bitcast<f32>(signature_[4u].z);
						let v208 = bitcast<f32>(signature_[4u].w);
						let v209 = ((v187 * v208) - (v188 * v207));
						let v210 = ((v188 * v206) - (v186 * v208));
						let v211 = ((v186 * v207) - (v187 * v206));
						v173 = ((v208 + (v192 * v211)) + (v193 * ((v186 * v210) - (v187 * v209))));
						v174 = ((v207 + (v192 * v210)) + (v193 * ((v188 * v209) - (v186 * v211))));
						v175 = ((v206 + (v192 * v209)) + (v193 * ((v187 * v211) - (v188 * v210))));
						v176 = ((v202 + (v192 * v205)) + (v193 * ((v186 * v204) - (v187 * v203))));
						v177 = ((v201 + (v192 * v204)) + (v193 * ((v188 * v203) - (v186 * v205))));
						v178 = ((v200 + (v192 * v203)) + (v193 * ((v187 * v205) - (v188 * v204))));
						v179 = ((v194 + (v192 * v197)) + (v193 * ((v187 * v199) - (v188 * v198))));
						v180 = ((v195 + (v192 * v198)) + (v193 * ((v188 * v197) - (v186 * v199))));
						v181 = ((v196 + (v192 * v199)) + (v193 * ((v186 * v198) - (v187 * v197))));
						v182 = false;
					}
					var v212 = v181;
					var v213 = v180;
					var v214 = v179;
					var v215 = v178;
					var v216 = v177;
					var v217 = v176;
					var v218 = v175;
					var v219 = v174;
					var v220 = v173;
					if v182 {
						v212 = bitcast<f32>(signature_[3u].y);
						v213 = bitcast<f32>(signature_[3u].x);
						v214 = bitcast<f32>(signature_[2u].w);
						v215 = bitcast<f32>(signature_[3u].z);
						v216 = bitcast<f32>(signature_[3u].w);
						v217 = bitcast<f32>(signature_[4u].x);
						v218 = bitcast<f32>(signature_[4u].y);
						v219 = bitcast<f32>(signature_[4u].z);
						v220 = bitcast<f32>(signature_[4u].w);
					}
					let v221 = (v21 - (bitcast<f32>(signature_[5u].x) - (v168 * bitcast<f32>(signature_[5u].w))));
					let v222 = (v22 - (bitcast<f32>(signature_[5u].y) - (v168 * bitcast<f32>(signature_[6u].x))));
					let v223 = (v23 - (bitcast<f32>(signature_[5u].z) - (v168 * bitcast<f32>(signature_[6u].y))));
					let v224 = (((v214 * v221) + (v213 * v222)) + (v212 * v223));
					let v225 = (((v215 * v221) + (v216 * v222)) + (v217 * v223));
					let v226 = (((v218 * v221) + (v219 * v222)) + (v220 * v223));
					let v227 = (bitcast<f32>(signature_[7u].y) - v166);
					let v228 = (bitcast<f32>(signature_[7u].z) - v166);
					let v229 = (bitcast<f32>(signature_[7u].w) - v166);
					var v230 = 0u;
					if (max(max((abs(v224) - v227), (abs(v225) - v228)), (abs(v226) - v229)) > 0f) {
						let v231 = ((((select(0u, 2u, (v225 > v228)) | u32((v225 < (-v228)))) << 2u) | (select(0u, 2u, (v224 > v227)) | u32((v224 < (-v227))))) | ((select(0u, 2u, (v226 > v229)) | u32((v226 < (-v229)))) << 4u));
						v230 = v231;
					}
					v167 = v230;
				}
				let v232 = signature_[18u].z;
				var v233 = 0u;
				var v234 = 0u;
				var v235 = 0u;
				if (signature_[18u].w != 0u) {
					let v236 = v232 * 2u + v6;
					let v237 = signature_[19u].x;
					let v238 = v237 + v6 * 2u;
					let v239 = nearby_[v236];
					v233 = v239.x;
					v234 = v36;
					v235 = v238;
				}
				var v240 = 0u;
				var v241 = 0u;
				var v242 = 0u;
				if ((v233 | v167) != 0u) {
					var v243 = 0u;
					if (v167 != 0u) {
						let v244 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v245 = bitcast<f32>(signature_[6u].z);
						let v246 = bitcast<f32>(signature_[6u].w);
						let v247 = bitcast<f32>(signature_[7u].x);
						let v248 = (((v245 * v245) + (v246 * v246)) + (v247 * v247));
						var v249 = f32();
						var v250 = f32();
						var v251 = f32();
						var v252 = f32();
						var v253 = f32();
						var v254 = f32();
						var v255 = f32();
						var v256 = f32();
						var v257 = f32();
						var v258 = true;
						if (!((abs(v244) * v248) < 1e-20f)) {
							let v259 = sqrt(v248);
							let v260 = (v259 * (-v244));
							let v261 = (1f / v259);
							let v262 = (v245 * v261);
							let v263 = (v246 * v261);
							let v264 = (v247 * v261);
							let v265 = (abs(v260) < 0.03f);
							var v266 = f32();
							var v267 = true;
							if (!v265) {
								v266 = sin(v260);
								v267 = false;
							}
							var v268 = v266;
							if v267 {
								v268 = (v260 * (1f - ((v260 * v260) / 6f)));
							}
							let v269 = select((1f - cos(v260)), (v260 * (v268 * 0.5f)), v265);
							let v270 = bitcast<f32>(signature_[2u].w);
							let v271 = bitcast<f32>(signature_[3u].x);
							let v272 = bitcast<f32>(signature_[3u].y);
							let v273 = ((v263 * v272) - (v264 * v271));
							let v274 = ((v264 * v270) - (v262 * v272));
							let v275 = ((v262 * v271) - (v263 * v270));
							let v276 = bitcast<f32>(signature_[3u].z);
							let v277 = bitcast<f32>(signature_[3u].w);
							let v278 = bitcast<f32>(signature_[4u].x);
							let v279 = ((v263 * v278) - (v264 * v277));
							let v280 = ((v264 * v276) - (v262 * v278));
							let v281 = ((v262 * v277) - (v263 * v276));
							let v282 = bitcast<f32>(signature_[4u].y);
							let v283 = bitcast<f32>(signature_[4u].z);
							let v284 = bitcast<f32>(signature_[4u].w);
							let v285 = ((v263 * v284) - (v264 * v283));
							let v286 = ((v264 * v282) - (v262 * v284));
							let v287 = ((v262 * v283) - (v263 * v282));
							v249 = ((v284 + (v268 * v287)) + (v269 * ((v262 * v286) - (v263 * v285))));
							v250 = ((v283 + (v268 * v286)) + (v269 * ((v264 * v285) - (v262 * v287))));
							v251 = ((v282 + (v268 * v285)) + (v269 * ((v263 * v287) - (v264 * v286))));
							v252 = ((v278 + (v268 * v281)) + (v269 * ((v262 * v280) - (v263 * v279))));
							v253 = ((v277 + (v268 * v280)) + (v269 * ((v264 * v279) - (v262 * v281))));
							v254 = ((v276 + (v268 * v279)) + (v269 * ((v263 * v281) - (v264 * v280))));
							v255 = ((v270 + (v268 * v273)) + (v269 * ((v263 * v275) - (v264 * v274))));
							v256 = ((v271 + (v268 * v274)) + (v269 * ((v264 * v273) - (v262 * v275))));
							v257 = ((v272 + (v268 * v275)) + (v269 * ((v262 * v274) - (v263 * v273))));
							v258 = false;
						}
						var v288 = v257;
						var v289 = v256;
						var v290 = v255;
						var v291 = v254;
						var v292 = v253;
						var v293 = v252;
						var v294 = v251;
						var v295 = v250;
						var v296 = v249;
						if v258 {
							v288 = bitcast<f32>(signature_[3u].y);
							v289 = bitcast<f32>(signature_[3u].x);
							v290 = bitcast<f32>(signature_[2u].w);
							v291 = bitcast<f32>(signature_[3u].z);
							v292 = bitcast<f32>(signature_[3u].w);
							v293 = bitcast<f32>(signature_[4u].x);
							v294 = bitcast<f32>(signature_[4u].y);
							v295 = bitcast<f32>(signature_[4u].z);
							v296 = bitcast<f32>(signature_[4u].w);
						}
						let v297 = (v21 - (bitcast<f32>(signature_[5u].x) - (v244 * bitcast<f32>(signature_[5u].w))));
						let v298 = (v22 - (bitcast<f32>(signature_[5u].y) - (v244 * bitcast<f32>(signature_[6u].x))));
						let v299 = (v23 - (bitcast<f32>(signature_[5u].z) - (v244 * bitcast<f32>(signature_[6u].y))));
						let v300 = (((v290 * v297) + (v289 * v298)) + (v288 * v299));
						let v301 = (((v291 * v297) + (v292 * v298)) + (v293 * v299));
						let v302 = (((v294 * v297) + (v295 * v298)) + (v296 * v299));
						let v303 = bitcast<f32>(signature_[7u].y);
						let v304 = bitcast<f32>(signature_[7u].z);
						let v305 = bitcast<f32>(signature_[7u].w);
						var v306 = v167;
						var v307 = 0u;
						var v308 = u32();
						loop {
							let v309 = v306;
							let v310 = v307;
							let v311 = countTrailingZeros(v309);
							let v312 = select(0f, 1f, (v311 < 2u));
							let v313 = select(0f, 1f, ((v311 & 30u) == 2u));
							let v314 = select(0f, 1f, (v311 > 3u));
							let v315 = ((v311 & 1u) == 0u);
							let v316 = select((-v314), v314, v315);
							let v317 = select((-v313), v313, v315);
							let v318 = select((-v312), v312, v315);
							let v319 = (((v305 * v314) + ((v303 * v312) + (v304 * v313))) + ((v302 * v316) + ((v300 * v318) + (v301 * v317))));
							let v320 = ((v294 * v316) + ((v290 * v318) + (v291 * v317)));
							let v321 = ((v295 * v316) + ((v289 * v318) + (v292 * v317)));
							let v322 = ((v296 * v316) + ((v288 * v318) + (v293 * v317)));
							var v323 = 0u;
							if (v310 != 0u) {
								var v324 = v310;
								var v325 = u32();
								loop {
									let v326 = v324;
									let v327 = (v326 + 4294967295u);
									let v328 = v327 * 2u;
									let v329 = stack[v328 * 4u + 4u];
									var v330 = v326;
									var v331 = true;
									if (bitcast<f32>(v329) > v319) {
										if (v326 < 5u) {
											let v332 = v326 * 2u;
											let v333 = stack[v328 * 4u + 1u];
											let v334 = stack[v328 * 4u + 2u];
											let v335 = stack[v328 * 4u + 3u];
											let v336 = stack[v328 * 4u + 4u];
											let v337 = stack[v328 * 4u + 5u];
											let v338 = stack[v328 * 4u + 6u];
											let v339 = stack[v328 * 4u + 7u];
											let v340 = stack[v328 * 4u + 8u];
											stack[v332 * 4u + 1u] = v333;
											stack[v332 * 4u + 2u] = v334;
											stack[v332 * 4u + 3u] = v335;
											stack[v332 * 4u + 4u] = v336;
											stack[v332 * 4u + 5u] = v337;
											stack[v332 * 4u + 6u] = v338;
											stack[v332 * 4u + 7u] = v339;
											stack[v332 * 4u + 8u] = v340;
										}
										v330 = 0u;
										v331 = (v327 == 0u);
									}
									if v331 {
										v325 = v330;
										break;
									}
									else {
										v324 = v327;
										continue;
									}
								}
								v323 = v325;
							}
							if (v323 < 5u) {
								let v341 = v323 * 2u;
								stack[v341 * 4u + 1u] = bitcast<u32>(v320);
								stack[v341 * 4u + 2u] = bitcast<u32>(v321);
								stack[v341 * 4u + 3u] = bitcast<u32>(v322);
								stack[v341 * 4u + 4u] = bitcast<u32>(v319);
								stack[v341 * 4u + 5u] = 1065353216u;
								stack[v341 * 4u + 6u] = 4294967295u;
								stack[v341 * 4u + 7u] = 0u;
								stack[v341 * 4u + 8u] = 2137108966u;
							}
							let v342 = (min(v310, 4u) + 1u);
							let v343 = ((v309 + 4294967295u) & v309);
							if (v343 == 0u) {
								v308 = v342;
								break;
							}
							else {
								v306 = v343;
								v307 = v342;
								continue;
							}
						}
						v243 = v308;
					}
					var v344 = v243;
					if (v233 != 0u) {
						let v345 = (v233 != 1u);
						let v346 = signature_[13u].x;
						var v347 = 0u;
						var v348 = v243;
						var v349 = u32();
						loop {
							let v350 = v347;
							let v351 = v348;
							let v352 = v235 + (v350 * v234) * 2u;
							let v353 = contacts_[v352];
							let v354 = bitcast<f32>(v353.x);
							let v355 = bitcast<f32>(v353.y);
							let v356 = bitcast<f32>(v353.z);
							let v357 = bitcast<f32>(v353.w);
							let v358 = contacts_[v352 + 1u];
							let v359 = bitcast<f32>(v358.x);
							let v360 = bitcast<f32>(v358.y);
							let v361 = bitcast<f32>(v358.z);
							let v362 = (v358.w & 4095u);
							var v363 = 0f;
							if v345 {
								let v364 = v346 + v362 * 27u;
								let v365 = colliders_[v364 + 26u];
								v363 = ((bitcast<f32>(v365.y) + bitcast<f32>(v365.z)) + bitcast<f32>(v365.w));
							}
							let v366 = (v358.w >> 12u);
							let v367 = (((v359 * v359) + (v360 * v360)) + (v361 * v361));
							let v368 = (v367 > 0f);
							let v369 = (((v354 * v359) + (v355 * v360)) + (v356 * v361));
							let v370 = ((v369 < 0f) & ((v369 * v369) > (v367 * 0.85f)));
							let v371 = select(3e+38f, v363, (v363 > 0f));
							var v372 = 0u;
							if (v351 != 0u) {
								var v373 = v351;
								var v374 = u32();
								loop {
									let v375 = v373;
									let v376 = (v375 + 4294967295u);
									let v377 = v376 * 2u;
									let v378 = stack[v377 * 4u + 4u];
									var v379 = v375;
									var v380 = true;
									if (bitcast<f32>(v378) > v357) {
										if (v375 < 5u) {
											let v381 = v375 * 2u;
											let v382 = stack[v377 * 4u + 1u];
											let v383 = stack[v377 * 4u + 2u];
											let v384 = stack[v377 * 4u + 3u];
											let v385 = stack[v377 * 4u + 4u];
											let v386 = stack[v377 * 4u + 5u];
											let v387 = stack[v377 * 4u + 6u];
											let v388 = stack[v377 * 4u + 7u];
											let v389 = stack[v377 * 4u + 8u];
											stack[v381 * 4u + 1u] = v382;
											stack[v381 * 4u + 2u] = v383;
											stack[v381 * 4u + 3u] = v384;
											stack[v381 * 4u + 4u] = v385;
											stack[v381 * 4u + 5u] = v386;
											stack[v381 * 4u + 6u] = v387;
											stack[v381 * 4u + 7u] = v388;
											stack[v381 * 4u + 8u] = v389;
										}
										v379 = 0u;
										v380 = (v376 == 0u);
									}
									if v380 {
										v374 = v379;
										break;
									}
									else {
										v373 = v376;
										continue;
									}
								}
								v372 = v374;
							}
							if (v372 < 5u) {
								let v390 = v372 * 2u;
								stack[v390 * 4u + 1u] = bitcast<u32>(v354);
								stack[v390 * 4u + 2u] = bitcast<u32>(v355);
								stack[v390 * 4u + 3u] = bitcast<u32>(v356);
								stack[v390 * 4u + 4u] = bitcast<u32>(v357);
								stack[v390 * 4u + 5u] = 1065353216u;
								stack[v390 * 4u + 6u] = v362;
								stack[v390 * 4u + 7u] = ((select(0u, 1048576u, v368) | v366) | select(0u, 2097152u, v370));
								stack[v390 * 4u + 8u] = bitcast<u32>(v371);
							}
							let v391 = (min(v351, 4u) + 1u);
							let v392 = (v350 + 1u);
							if (v392 == v233) {
								v349 = v391;
								break;
							}
							else {
								v347 = v392;
								v348 = v391;
								continue;
							}
						}
						v344 = v349;
					}
					let v393 = (v344 > 1u);
					if ((v233 != 0u) & v393) {
						var v394 = 0u;
						loop {
							let v395 = v394;
							let v396 = v395 * 2u;
							let v397 = stack[v396 * 4u + 4u];
							stack[v395 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v397));
							let v398 = stack[v396 * 4u + 1u];
							let v399 = stack[v396 * 4u + 2u];
							let v400 = stack[v396 * 4u + 3u];
							stack[v395 * 4u + 42u] = v398;
							stack[v395 * 4u + 43u] = v399;
							stack[v395 * 4u + 44u] = v400;
							let v401 = (v395 + 1u);
							if (v401 == v344) {
								break;
							}
							else {
								v394 = v401;
								continue;
							}
						}
						let v402 = stack[41u];
						let v403 = bitcast<f32>(v402);
						var v404 = 0u;
						loop {
							let v405 = v404;
							let v406 = stack[v405 * 4u + 41u];
							let v407 = stack[v405 * 4u + 42u];
							let v408 = bitcast<f32>(v407);
							let v409 = stack[v405 * 4u + 43u];
							let v410 = bitcast<f32>(v409);
							let v411 = stack[v405 * 4u + 44u];
							let v412 = bitcast<f32>(v411);
							var v413 = v412;
							var v414 = v410;
							var v415 = v408;
							var v416 = bitcast<f32>(v406);
							var v417 = 0u;
							var v418 = f32();
							var v419 = f32();
							var v420 = f32();
							var v421 = f32();
							loop {
								let v422 = v413;
								let v423 = v414;
								let v424 = v415;
								let v425 = v416;
								let v426 = v417;
								let v427 = stack[v426 * 4u + 42u];
								let v428 = bitcast<f32>(v427);
								let v429 = stack[v426 * 4u + 43u];
								let v430 = bitcast<f32>(v429);
								let v431 = stack[v426 * 4u + 44u];
								let v432 = bitcast<f32>(v431);
								let v433 = min(max((((((v408 * v428) + (v410 * v430)) + (v412 * v432)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v434 = v425;
								var v435 = v424;
								var v436 = v423;
								var v437 = v422;
								if (!((v426 == v405) | (v433 == 0f))) {
									let v438 = stack[v426 * 4u + 41u];
									let v439 = bitcast<f32>(v438);
									let v440 = (max((v403 * (1f - (((v424 * v428) + (v423 * v430)) + (v422 * v432)))), 0f) + 1e-09f);
									let v441 = min(max(((((v425 - v439) * 0.5f) / v440) + 0.5f), 0f), 1f);
									let v442 = (v433 * v441);
									let v443 = (v424 + ((v428 - v424) * v442));
									let v444 = (v423 + ((v430 - v423) * v442));
									let v445 = (v422 + ((v432 - v422) * v442));
									let v446 = inverseSqrt((((v445 * v445) + ((v443 * v443) + (v444 * v444))) + 1e-30f));
									v434 = (v425 + (v442 * ((v439 - v425) - (v440 * (1f - v441)))));
									v435 = (v446 * v443);
									v436 = (v446 * v444);
									v437 = (v446 * v445);
								}
								let v447 = (v426 + 1u);
								if (v447 == v344) {
									v418 = v434;
									v419 = v435;
									v420 = v436;
									v421 = v437;
									break;
								}
								else {
									v413 = v437;
									v414 = v436;
									v415 = v435;
									v416 = v434;
									v417 = v447;
									continue;
								}
							}
							let v448 = v405 * 2u;
							stack[v448 * 4u + 4u] = bitcast<u32>(v418);
							stack[v448 * 4u + 1u] = bitcast<u32>(v419);
							stack[v448 * 4u + 2u] = bitcast<u32>(v420);
							stack[v448 * 4u + 3u] = bitcast<u32>(v421);
							let v449 = (v405 + 1u);
							if (v449 == v344) {
								break;
							}
							else {
								v404 = v449;
								continue;
							}
						}
					}
					if v393 {
						var v450 = 1u;
						loop {
							let v451 = v450;
							let v452 = v451 * 2u;
							let v453 = stack[v452 * 4u + 5u];
							let v454 = stack[v452 * 4u + 1u];
							let v455 = bitcast<f32>(v454);
							let v456 = stack[v452 * 4u + 2u];
							let v457 = bitcast<f32>(v456);
							let v458 = stack[v452 * 4u + 3u];
							let v459 = bitcast<f32>(v458);
							var v460 = bitcast<f32>(v453);
							var v461 = 0u;
							var v462 = f32();
							loop {
								let v463 = v460;
								let v464 = v461;
								let v465 = v464 * 2u;
								let v466 = stack[v465 * 4u + 1u];
								let v467 = stack[v465 * 4u + 2u];
								let v468 = stack[v465 * 4u + 3u];
								let v469 = (v463 * (1f - min(max((((((v455 * bitcast<f32>(v466)) + (v457 * bitcast<f32>(v467))) + (v459 * bitcast<f32>(v468))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v470 = (v464 + 1u);
								if (v470 == v451) {
									v462 = v469;
									break;
								}
								else {
									v460 = v469;
									v461 = v470;
									continue;
								}
							}
							stack[v452 * 4u + 5u] = bitcast<u32>(v462);
							let v471 = (v451 + 1u);
							if (v471 == v344) {
								break;
							}
							else {
								v450 = v471;
								continue;
							}
						}
					}
					var v472 = 0u;
					var v473 = 0u;
					var v474 = 0u;
					if (v344 != 0u) {
						var v475 = 0u;
						var v476 = 0u;
						var v477 = 0u;
						var v478 = 0u;
						var v479 = u32();
						var v480 = u32();
						var v481 = u32();
						loop {
							let v482 = v475;
							let v483 = v476;
							let v484 = v477;
							let v485 = v478;
							let v486 = v482 * 2u;
							let v487 = stack[v486 * 4u + 5u];
							var v488 = v485;
							var v489 = v484;
							var v490 = v483;
							if ((!(bitcast<f32>(v487) < 0.5f)) & (v483 == 0u)) {
								let v491 = stack[v486 * 4u + 4u];
								let v492 = stack[v486 * 4u + 3u];
								let v493 = stack[v486 * 4u + 2u];
								let v494 = stack[v486 * 4u + 1u];
								let v495 = (((u32((min(max(((bitcast<f32>(v492) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v494) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v493) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v496 = ((v495 | (u32((min(max(((((bitcast<f32>(v491) * 0.5f) / v24) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v497 = (v484 != 0u);
								let v498 = (v485 == 0u);
								v488 = select(v485, v496, v498);
								v489 = select(v496, v484, select(v497, true, v498));
								v490 = select(0u, v496, v497);
							}
							let v499 = (v482 + 1u);
							if (v499 == v344) {
								v479 = v488;
								v480 = v489;
								v481 = v490;
								break;
							}
							else {
								v475 = v499;
								v476 = v490;
								v477 = v489;
								v478 = v488;
								continue;
							}
						}
						v472 = v481;
						v473 = v480;
						v474 = v479;
					}
					v240 = v472;
					v241 = v473;
					v242 = v474;
				}
				let v500 = signature_[19u].z;
				let v501 = v500 + v6;
				neighborhood_[v501] = vec4u(v242, v241, v240, bitcast<u32>(v165));
			}
		}
	}
}
